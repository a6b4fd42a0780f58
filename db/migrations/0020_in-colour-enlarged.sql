UPDATE "restorations" SET "report" = '{"isNearlyGrey": false}' || "report"
WHERE "report" IS NOT NULL;--> statement-breakpoint
-- Format 2 made In Color at the scan's size. Stored files stay so, and the rest will have Enhanced's.
UPDATE "restorations" "photo" SET "result_sizes" = jsonb_set(
	"result_sizes", '{colour}', ("result_sizes" -> 'colour') || jsonb_build_object(
		'width', "result_sizes" #> '{option3,width}', 'height', "result_sizes" #> '{option3,height}'
	)
)
FROM "result_versions" "shown"
WHERE "shown"."restoration_id" = "photo"."id" AND "shown"."version" = "photo"."version"
	AND "shown"."full_size" <> 'stored' AND "photo"."result_sizes" -> 'colour' IS NOT NULL;--> statement-breakpoint
UPDATE "print_cart_items" "item" SET "picture" = jsonb_build_object(
	'width', "size"."width", 'height', "size"."height", 'detail', jsonb_build_object(
		'width', least("size"."width", 2 * ("picture" ->> 'width')::integer),
		'height', least("size"."height", 2 * ("picture" ->> 'height')::integer)
	)
)
FROM "restorations" "photo",
	LATERAL jsonb_to_record("photo"."result_sizes" -> 'colour') AS "size" ("width" integer, "height" integer)
WHERE "item"."option" = 'colour' AND "photo"."id" = "item"."restoration_id" AND "photo"."version" = "item"."version"
	AND "size"."width" > ("picture" ->> 'width')::integer;
