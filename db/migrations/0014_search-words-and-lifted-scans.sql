-- Each customer's next search works them out again.
UPDATE "restorations" SET "caption_words" = NULL WHERE "caption_words" IS NOT NULL;--> statement-breakpoint
-- "Tom Okafor, Jr." was stored as two people.
UPDATE "restorations"
SET "caption" = jsonb_set("caption", '{people}', regexp_replace(("caption" -> 'people')::text, "suffix"."pattern", ', \1"', 'gi')::jsonb)
FROM (VALUES ('", "((?:[js]n?r|ii|iii|iv|esq|m\.?d|ph\.?d)\.?(?: *\([^"\\]*\))?)"')) AS "suffix" ("pattern")
WHERE ("caption" -> 'people')::text ~* "suffix"."pattern";--> statement-breakpoint
-- A dark one was read as linear light, and its stored repairs fit only that reading.
UPDATE "restorations" SET "scan_details" = "scan_details" || '{"isLiftedIfDark": true}' WHERE "original_format" = 'tiff';
