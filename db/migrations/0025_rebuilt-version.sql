ALTER TABLE "artist_jobs" ADD COLUMN "has_rebuilt_draft" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "hosted_calls" ADD COLUMN "framing" jsonb;--> statement-breakpoint
ALTER TABLE "hosted_calls" ADD COLUMN "is_unverified" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- Earlier pictures were pasted into the other options. The versions that show them still name them.
UPDATE "hosted_calls"
SET "tool" = CASE "tool" WHEN 'rebuild' THEN 'pasted-repair' ELSE 'pasted-colour' END, "findings" = NULL
WHERE "status" = 'done';--> statement-breakpoint
UPDATE "hosted_calls" SET "failure" = 'unavailable' WHERE "failure" IN ('misaligned', 'unfilled');--> statement-breakpoint
UPDATE "result_versions"
SET "edits" = ("edits" - 'isRebuilt' - 'isColourised')
	|| '{"rebuildId": null, "likeness": 100, "rebuiltStrokes": [], "rebuiltCrop": null, "rebuiltTurns": 0}'
	|| '{"rebuiltBrightness": 0, "rebuiltWarmth": 0, "rebuiltTone": "own"}'
	|| jsonb_build_object('keepsPastedParts', "hosted_call_ids" <> '[]')
WHERE "edits" IS NOT NULL;--> statement-breakpoint
UPDATE "touch_ups"
SET "edit_order" = regexp_replace("edit_order"::text, '"is(Rebuilt|Colourised)"', '"keepsPastedParts"', 'g')::jsonb;
