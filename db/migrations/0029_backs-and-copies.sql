CREATE TABLE "photo_likenesses" (
	"restoration_id" uuid PRIMARY KEY NOT NULL,
	"outline" text NOT NULL,
	"levels" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "upload_likenesses" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"upload_id" uuid NOT NULL,
	"page" integer NOT NULL,
	"outline" text NOT NULL,
	"levels" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "copy_of_id" uuid;--> statement-breakpoint
ALTER TABLE "photo_likenesses" ADD CONSTRAINT "photo_likenesses_restoration_id_restorations_id_fk" FOREIGN KEY ("restoration_id") REFERENCES "public"."restorations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upload_likenesses" ADD CONSTRAINT "upload_likenesses_upload_id_uploads_id_fk" FOREIGN KEY ("upload_id") REFERENCES "public"."uploads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "upload_likenesses_upload_idx" ON "upload_likenesses" USING btree ("upload_id");--> statement-breakpoint
ALTER TABLE "restorations" ADD CONSTRAINT "restorations_copy_of_id_restorations_id_fk" FOREIGN KEY ("copy_of_id") REFERENCES "public"."restorations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "restorations_copy_of_idx" ON "restorations" USING btree ("copy_of_id") WHERE "restorations"."copy_of_id" is not null;