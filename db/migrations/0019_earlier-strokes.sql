-- Up to format 2, Mend spared what looked sound and Take Back took all that was joined. Strokes are
-- painted again at each touch-up, so those that are stored now say so, and their photos keep their look.
CREATE FUNCTION "as_painted"("strokes" jsonb) RETURNS jsonb LANGUAGE sql AS $$
	SELECT coalesce(jsonb_agg("stroke" || CASE
		WHEN "stroke" @> '{"brush": "mend"}' THEN '{"isGentle": true}'
		WHEN "stroke" @> '{"isWholeRepair": true}' THEN '{"includesJoined": true}'
		ELSE '{}'
	END::jsonb ORDER BY "place"), '[]')
	FROM jsonb_array_elements("strokes") WITH ORDINALITY AS "listed" ("stroke", "place")
$$;--> statement-breakpoint
UPDATE "result_versions" SET "edits" = jsonb_set("edits", '{strokes}', "as_painted"("edits" -> 'strokes'))
WHERE "edits" -> 'strokes' <> '[]';--> statement-breakpoint
UPDATE "hosted_calls" SET "strokes" = "as_painted"("strokes") WHERE "strokes" <> '[]';--> statement-breakpoint
DROP FUNCTION "as_painted";
