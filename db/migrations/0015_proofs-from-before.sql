ALTER TABLE "proofs" ADD COLUMN "is_lifted_if_dark" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- A dark one was read as linear light for its previews, and is sold as it was shown.
UPDATE "proofs" SET "is_lifted_if_dark" = true WHERE "format" = 'tiff';--> statement-breakpoint
-- Withdrawn proofs earn nothing. A deleted photo, or a proof by an unknown artist, leaves that in doubt.
DELETE FROM "artist_earnings" "earning"
USING "restorations"
WHERE "restorations"."id" = "earning"."restoration_id"
  AND "earning"."paid_at" IS NULL
  AND NOT EXISTS (
    SELECT FROM "proofs"
    WHERE "proofs"."restoration_id" = "earning"."restoration_id"
      AND ("proofs"."artist_id" IS NULL OR "proofs"."artist_id" = "earning"."artist_id")
  );
