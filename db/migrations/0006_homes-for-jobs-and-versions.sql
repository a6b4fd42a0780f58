CREATE TABLE "artist_jobs" (
	"restoration_id" uuid PRIMARY KEY NOT NULL,
	"due_at" timestamp with time zone,
	"artist_id" uuid,
	"draft_status" text,
	"delivered_file_name" text,
	"delivered_format" text
);
--> statement-breakpoint
CREATE TABLE "result_versions" (
	"restoration_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"base_version" integer,
	"edits" jsonb,
	"hosted_call_ids" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"full_size" text DEFAULT 'absent' NOT NULL,
	"is_retired" boolean DEFAULT false NOT NULL,
	CONSTRAINT "result_versions_restoration_id_version_pk" PRIMARY KEY("restoration_id","version")
);
--> statement-breakpoint
INSERT INTO "artist_jobs"
SELECT "id", "due_at", "artist_id", "draft_status", "human_restored_file_name", "human_restored_format"
FROM "restorations" WHERE "mode" = 'human';--> statement-breakpoint
-- Every number that is in use, or was the highest. Until now each version was stored at full size.
INSERT INTO "result_versions" ("restoration_id", "version", "full_size")
SELECT "id", "version", 'stored' FROM (
	SELECT "id", "version" FROM "restorations"
	UNION SELECT "id", "reserved_version" FROM "restorations"
	UNION SELECT "restoration_id", "version" FROM "proofs"
	UNION SELECT "restoration_id", "version" FROM "superseded_versions"
	UNION SELECT "restoration_id", "version" FROM "touch_ups"
	UNION SELECT "restoration_id", "base_version" FROM "touch_ups"
) "used" WHERE "version" > 0;--> statement-breakpoint
UPDATE "result_versions" SET "is_retired" = true
WHERE ("restoration_id", "version") IN (SELECT "restoration_id", "version" FROM "superseded_versions");--> statement-breakpoint
UPDATE "result_versions" "v" SET "base_version" = "t"."base_version", "edits" = "t"."applied_edits"
FROM "touch_ups" "t" JOIN "restorations" "r" ON "r"."id" = "t"."restoration_id"
WHERE "v"."restoration_id" = "r"."id" AND "v"."version" = "r"."version" AND "t"."applied_edits" IS NOT NULL;--> statement-breakpoint
UPDATE "result_versions" "v" SET
	"base_version" = "t"."base_version",
	"edits" = "t"."edits",
	"full_size" = CASE WHEN "t"."status" = 'applied' THEN 'stored' ELSE 'absent' END,
	"hosted_call_ids" = (
		SELECT coalesce(jsonb_agg("c"."id"), '[]') FROM "hosted_calls" "c"
		WHERE "c"."restoration_id" = "t"."restoration_id" AND "c"."status" = 'done'
		AND ("t"."edits" ->> CASE "c"."tool" WHEN 'rebuild' THEN 'isRebuilt' ELSE 'isColourised' END)::boolean
	)
FROM "touch_ups" "t"
WHERE "v"."restoration_id" = "t"."restoration_id" AND "v"."version" = "t"."version";--> statement-breakpoint
ALTER TABLE "superseded_versions" DISABLE ROW LEVEL SECURITY;--> statement-breakpoint
DROP TABLE "superseded_versions" CASCADE;--> statement-breakpoint
ALTER TABLE "restorations" DROP CONSTRAINT "restorations_artist_id_users_id_fk";
--> statement-breakpoint
DROP INDEX "restorations_artist_idx";--> statement-breakpoint
ALTER TABLE "artist_jobs" ADD CONSTRAINT "artist_jobs_restoration_id_restorations_id_fk" FOREIGN KEY ("restoration_id") REFERENCES "public"."restorations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "artist_jobs" ADD CONSTRAINT "artist_jobs_artist_id_users_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "result_versions" ADD CONSTRAINT "result_versions_restoration_id_restorations_id_fk" FOREIGN KEY ("restoration_id") REFERENCES "public"."restorations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "artist_jobs_artist_idx" ON "artist_jobs" USING btree ("artist_id") WHERE "artist_jobs"."artist_id" is not null;--> statement-breakpoint
CREATE INDEX "result_versions_retired_idx" ON "result_versions" USING btree ("restoration_id") WHERE "result_versions"."is_retired";--> statement-breakpoint
ALTER TABLE "restorations" DROP COLUMN "human_restored_file_name";--> statement-breakpoint
ALTER TABLE "restorations" DROP COLUMN "human_restored_format";--> statement-breakpoint
ALTER TABLE "restorations" DROP COLUMN "due_at";--> statement-breakpoint
ALTER TABLE "restorations" DROP COLUMN "artist_id";--> statement-breakpoint
ALTER TABLE "restorations" DROP COLUMN "draft_status";--> statement-breakpoint
ALTER TABLE "restorations" DROP COLUMN "reserved_version";--> statement-breakpoint
ALTER TABLE "touch_ups" DROP COLUMN "base_version";--> statement-breakpoint
ALTER TABLE "touch_ups" DROP COLUMN "edits";--> statement-breakpoint
ALTER TABLE "touch_ups" DROP COLUMN "applied_edits";