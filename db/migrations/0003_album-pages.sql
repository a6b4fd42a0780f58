CREATE TABLE "former_batch_members" (
	"restoration_id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"batch_id" uuid NOT NULL
);
--> statement-breakpoint
ALTER TABLE "former_batch_members" ADD CONSTRAINT "former_batch_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "former_batch_members_batch_idx" ON "former_batch_members" USING btree ("user_id","batch_id");--> statement-breakpoint
-- Photos cut from one page were saved a millisecond apart, and numbered from 1 in their names.
WITH "cuts" AS (
	SELECT "id", "user_id", "batch_id", "created_at", "preparation" ->> 'uploadName' AS "upload_name",
		substring("original_file_name" FROM '-([0-9]{1,2})(?:\.[A-Za-z0-9]{1,5})?$')::integer AS "number"
	FROM "restorations"
	WHERE "original_file_name" <> "preparation" ->> 'uploadName'
), "pages" AS (
	SELECT "id", min("id"::text) OVER "page" AS "page_id",
		count(*) OVER "page" < greatest(2, max("number") OVER "page") AS "has_lost_a_photo"
	FROM "cuts"
	WINDOW "page" AS (PARTITION BY "user_id", "batch_id", "upload_name", "created_at" - "number" * interval '1 millisecond')
)
UPDATE "restorations"
SET "preparation" = "preparation" || jsonb_build_object('pageId', "page_id", 'isUploadDropped', "has_lost_a_photo")
FROM "pages"
WHERE "pages"."id" = "restorations"."id";
--> statement-breakpoint
INSERT INTO "folder_removals" ("folder", "due_at")
SELECT 'photos/' || "id" || '/original-upload', now()
FROM "restorations"
WHERE ("preparation" ->> 'isUploadDropped')::boolean
ON CONFLICT DO NOTHING;
