CREATE TABLE "owed_files" (
	"restoration_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	"failing_since" timestamp with time zone,
	"last_error" text,
	"is_customer_told" boolean DEFAULT false NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "owed_files_restoration_id_version_pk" PRIMARY KEY("restoration_id","version")
);
--> statement-breakpoint
ALTER TABLE "close_ups" ADD COLUMN "cut_from_version" integer;--> statement-breakpoint
ALTER TABLE "close_ups" ADD COLUMN "has_failed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "owed_files" ADD CONSTRAINT "owed_files_version_fk" FOREIGN KEY ("restoration_id","version") REFERENCES "public"."result_versions"("restoration_id","version") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
INSERT INTO "owed_files" ("restoration_id", "version", "due_at")
SELECT "v"."restoration_id", "v"."version", now()
FROM "result_versions" "v"
JOIN "restorations" "r" ON "r"."id" = "v"."restoration_id" AND "r"."version" = "v"."version"
WHERE "r"."paid_order_id" IS NOT NULL AND "v"."full_size" <> 'stored';
