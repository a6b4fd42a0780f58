-- Earlier releases did not find people, so they offer neither one-tap edit.
UPDATE "restorations" SET "report" = '{"offers": {"evenBackdrop": false, "trim": null}}' || "report"
WHERE "report" IS NOT NULL;--> statement-breakpoint
UPDATE "result_versions" SET "edits" = '{"isBackdropEvened": false}' || "edits"
WHERE "edits" IS NOT NULL;
