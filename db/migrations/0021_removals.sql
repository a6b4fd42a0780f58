-- Earlier engines asked about nothing that they had removed.
UPDATE "restorations" SET "report" = '{"removals": []}' || "report" WHERE "report" IS NOT NULL;
