-- Earlier releases evened no wear, and did not tell a lost feature from a guessed one.
UPDATE "restorations" SET "report" = '{"evenedWear": false}' || "report"
	|| jsonb_build_object('verdict', '{"lostFeatures": []}' || ("report" -> 'verdict'))
WHERE "report" IS NOT NULL;--> statement-breakpoint
-- Format 2's filler and enhancer are unchanged. Its face finder is gone, but shaped only what lies
-- under a Mend stroke, so no other preview needs to be renewed.
UPDATE "result_versions" SET "models" = '4f6e34fc59919f55f77c228f760b6849dcc8a3970f6367fb6df65176344db98c'
WHERE "models" = 'ff62c0040a533cf27aead3bfab46d077a9ee9c759d363e4288d050816e352ac9'
	AND NOT coalesce("edits" @> '{"strokes": [{"brush": "mend"}]}', false);
