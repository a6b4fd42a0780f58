ALTER TABLE "order_lines" ADD COLUMN "print_revision" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- Format 1 evened out no stains or patterns, knew no negatives, and kept no faces or doubts.
-- Its two warnings give a verdict. Their absence gives none, since it never looked for what it had left.
UPDATE "restorations" SET "report" = jsonb_build_object(
	'verdict', jsonb_build_object(
		'state', CASE
			WHEN "report" @> '{"unmended": {"largeLoss": true}}' THEN 'needs_artist'
			WHEN "report" @> '{"unmended": {"damageAcrossFace": true}}' THEN 'nearly_finished'
		END,
		'places', '[]'::jsonb,
		'guessedFeatures', '[]'::jsonb
	)
) || '{"suggestions": [], "faces": [], "removedPattern": false, "usedDinov2": null}' || "report"
	|| jsonb_build_object('colour', '{"hadStains": false, "wasNegative": false}' || ("report" -> 'colour'))
WHERE "report" IS NOT NULL;--> statement-breakpoint
UPDATE "result_versions" SET "edits" = '{
	"isNegative": null, "addedColour": 100, "colourHints": [],
	"crop": null, "turns": 0, "brightness": 0, "warmth": 0, "tone": "own"
}' || "edits"
WHERE "edits" IS NOT NULL;--> statement-breakpoint
-- Format 2 kept a result's crop and turn only in its edits.
UPDATE "restorations" "photo" SET "result_sizes" = (
	SELECT jsonb_object_agg("key", "value" || jsonb_build_object(
		'framing', jsonb_build_object('crop', "shown"."edits" -> 'crop', 'turns', "shown"."edits" -> 'turns')
	))
	FROM jsonb_each("photo"."result_sizes")
)
FROM "result_versions" "shown"
WHERE "shown"."restoration_id" = "photo"."id" AND "shown"."version" = "photo"."version"
	AND NOT "shown"."edits" @> '{"crop": null, "turns": 0}' AND "photo"."result_sizes" <> '{}';--> statement-breakpoint
-- Format 1 could not crop, so its prints show the whole picture, whatever was done to the photo later.
CREATE VIEW "whole_pictures" AS
SELECT "id", "option", "size", jsonb_build_object(
	'width', least(("size" ->> 'width')::integer, 2 * "width"),
	'height', least(("size" ->> 'height')::integer, 2 * "height")
) AS "detail"
FROM "restorations",
	LATERAL (VALUES
		('option1', 1), ('option2', 1), ('option3', coalesce(("report" ->> 'enlargement')::numeric, 1)), ('human', 1)
	) AS "options" ("option", "enlargement"),
	LATERAL coalesce("result_sizes" -> 'human', jsonb_build_object(
		'width', round("width" * "enlargement"), 'height', round("height" * "enlargement")
	)) AS "size";--> statement-breakpoint
UPDATE "print_cart_items" "item" SET "picture" = "size" || jsonb_build_object('detail', "detail")
FROM "whole_pictures" "whole"
WHERE "item"."picture" IS NULL AND "whole"."id" = "item"."restoration_id" AND "whole"."option" = "item"."option";--> statement-breakpoint
UPDATE "order_lines" "line" SET
	"print_revision" = coalesce(("print" ->> 'revision')::integer, 0),
	"print" = jsonb_build_object('frame', NULL, 'size', (
		SELECT "size" FROM "whole_pictures" "whole"
		WHERE "whole"."id" = "line"."restoration_id" AND "whole"."option" = "line"."print" ->> 'option'
	)) || ("print" - 'revision')
WHERE "print" IS NOT NULL;--> statement-breakpoint
DROP VIEW "whole_pictures";--> statement-breakpoint
ALTER TABLE "print_cart_items" ALTER COLUMN "picture" SET NOT NULL;--> statement-breakpoint
INSERT INTO "address_book" ("user_id", "key", "recipient")
SELECT "id", 'own', "saved_address" FROM "users" WHERE "saved_address" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "users" DROP COLUMN "saved_address";
