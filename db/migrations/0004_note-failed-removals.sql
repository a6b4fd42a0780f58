CREATE TABLE "missing_models" (
	"repository" text PRIMARY KEY NOT NULL,
	"last_error" text NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "folder_removals" ADD COLUMN "last_error" text;--> statement-breakpoint
ALTER TABLE "folder_removals" ADD COLUMN "updated_at" timestamp with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
update restorations set engine_starts = 0;
