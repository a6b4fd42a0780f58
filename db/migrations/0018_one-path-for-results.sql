ALTER TABLE "touch_ups" DROP CONSTRAINT "touch_ups_revision_unique";--> statement-breakpoint
ALTER TABLE "result_versions" ADD COLUMN "models" text;--> statement-breakpoint
ALTER TABLE "result_versions" ADD COLUMN "is_unannounced" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "result_versions" ADD COLUMN "unbought_since" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "result_versions_unbought_idx" ON "result_versions" USING btree ("unbought_since") WHERE "result_versions"."unbought_since" is not null;--> statement-breakpoint
ALTER TABLE "touch_ups" DROP COLUMN "revision";--> statement-breakpoint
ALTER TABLE "touch_ups" DROP COLUMN "has_draft";--> statement-breakpoint
-- The filler, face finder and enhancer of format 2. A result of format 1 has its full sizes already.
UPDATE "result_versions" SET "models" = 'ff62c0040a533cf27aead3bfab46d077a9ee9c759d363e4288d050816e352ac9'
WHERE "restoration_id" IN (SELECT "id" FROM "restorations" WHERE "mode" = 'ai');
