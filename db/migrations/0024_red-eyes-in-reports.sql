-- Earlier releases left red eyes as they were.
UPDATE "restorations" SET "report" = '{"redEyes": 0}' || "report" WHERE "report" IS NOT NULL;
