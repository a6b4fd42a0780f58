ALTER TABLE "hosted_calls" ADD COLUMN "strokes" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "touch_ups" ADD COLUMN "edit_order" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "touch_ups" ADD COLUMN "applied_edits" jsonb;--> statement-breakpoint
UPDATE "touch_ups" SET "applied_edits" = "edits";--> statement-breakpoint
UPDATE "hosted_calls" SET "strokes" = "touch_ups"."edits" -> 'strokes' FROM "touch_ups" WHERE "touch_ups"."restoration_id" = "hosted_calls"."restoration_id";--> statement-breakpoint
UPDATE "restorations" SET "human_restored_file_name" = regexp_replace("original_file_name", '\.[a-z0-9]{1,5}$', '', 'i') || '_human_restored.' || CASE "human_restored_format" WHEN 'jpeg' THEN 'jpg' WHEN 'tiff' THEN 'tif' ELSE "human_restored_format" END WHERE "human_restored_file_name" IS NOT NULL;--> statement-breakpoint
UPDATE "restorations" SET "artist_id" = NULL, "status" = 'uploaded' WHERE "artist_id" = "user_id" AND "status" = 'processing' AND "user_id" IN (SELECT "id" FROM "users" WHERE "role" = 'artist');
