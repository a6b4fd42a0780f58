-- Format 2 kept no plan for a photo that she switched to or from a negative, and today's engine
-- plans another look. No models have this name, so its preview is renewed before it is sold.
UPDATE "result_versions" SET "models" = 'unkept plan' WHERE "edits" ->> 'isNegative' IS NOT NULL;
