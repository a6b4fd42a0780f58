CREATE TABLE "album_photos" (
	"album_id" uuid NOT NULL,
	"restoration_id" uuid NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "album_photos_album_id_restoration_id_pk" PRIMARY KEY("album_id","restoration_id")
);
--> statement-breakpoint
CREATE TABLE "album_relatives" (
	"album_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "album_relatives_album_id_user_id_pk" PRIMARY KEY("album_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "album_suggestions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"album_id" uuid NOT NULL,
	"restoration_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"author" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "albums" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"title" text NOT NULL,
	"position" integer NOT NULL,
	"token" text,
	"shared_by" text NOT NULL,
	"shows_cover" boolean DEFAULT false NOT NULL,
	"allows_downloads" boolean DEFAULT false NOT NULL,
	"allows_suggestions" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "albums_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "awaited_batches" (
	"user_id" uuid NOT NULL,
	"batch_id" uuid NOT NULL,
	CONSTRAINT "awaited_batches_user_id_batch_id_pk" PRIMARY KEY("user_id","batch_id")
);
--> statement-breakpoint
CREATE TABLE "funnel_days" (
	"day" date NOT NULL,
	"source" text NOT NULL,
	"campaign" text NOT NULL,
	"visited" integer DEFAULT 0 NOT NULL,
	"uploaded" integer DEFAULT 0 NOT NULL,
	"previewed" integer DEFAULT 0 NOT NULL,
	"checked_out" integer DEFAULT 0 NOT NULL,
	"paid" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "funnel_days_day_source_campaign_pk" PRIMARY KEY("day","source","campaign")
);
--> statement-breakpoint
CREATE TABLE "journeys" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"day" date NOT NULL,
	"source" text NOT NULL,
	"campaign" text NOT NULL,
	"reached" text DEFAULT 'visited' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "preview_views" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"restoration_id" uuid,
	"verdict" text,
	"answer" text,
	"is_bought" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "preview_views_restoration_unique" UNIQUE("restoration_id")
);
--> statement-breakpoint
CREATE TABLE "shop_examples" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"caption" text NOT NULL,
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shop_profile" (
	"is_the_only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"name" text,
	"accent" text,
	"headline" text,
	"introduction" text,
	"allows_guests" boolean DEFAULT true NOT NULL,
	"logo" jsonb
);
--> statement-breakpoint
CREATE TABLE "support_answers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"request_id" uuid NOT NULL,
	"message" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "support_requests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"message" text NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "caption" jsonb;--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "caption_words" text;--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "caption_year" integer;--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "back_id" uuid;--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "back_format" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "wants_reminder" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "reminded_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "album_photos" ADD CONSTRAINT "album_photos_album_id_albums_id_fk" FOREIGN KEY ("album_id") REFERENCES "public"."albums"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "album_photos" ADD CONSTRAINT "album_photos_restoration_id_restorations_id_fk" FOREIGN KEY ("restoration_id") REFERENCES "public"."restorations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "album_relatives" ADD CONSTRAINT "album_relatives_album_id_albums_id_fk" FOREIGN KEY ("album_id") REFERENCES "public"."albums"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "album_relatives" ADD CONSTRAINT "album_relatives_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "album_suggestions" ADD CONSTRAINT "album_suggestions_album_id_albums_id_fk" FOREIGN KEY ("album_id") REFERENCES "public"."albums"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "album_suggestions" ADD CONSTRAINT "album_suggestions_restoration_id_restorations_id_fk" FOREIGN KEY ("restoration_id") REFERENCES "public"."restorations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "albums" ADD CONSTRAINT "albums_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "awaited_batches" ADD CONSTRAINT "awaited_batches_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "journeys" ADD CONSTRAINT "journeys_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "preview_views" ADD CONSTRAINT "preview_views_restoration_id_restorations_id_fk" FOREIGN KEY ("restoration_id") REFERENCES "public"."restorations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "support_answers" ADD CONSTRAINT "support_answers_request_id_support_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."support_requests"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "support_requests" ADD CONSTRAINT "support_requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "album_photos_restoration_idx" ON "album_photos" USING btree ("restoration_id");--> statement-breakpoint
CREATE INDEX "album_relatives_user_idx" ON "album_relatives" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "album_suggestions_album_idx" ON "album_suggestions" USING btree ("album_id");--> statement-breakpoint
CREATE INDEX "album_suggestions_restoration_idx" ON "album_suggestions" USING btree ("restoration_id");--> statement-breakpoint
CREATE INDEX "albums_user_idx" ON "albums" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "preview_views_report_idx" ON "preview_views" USING btree ("created_at","verdict","answer","is_bought");--> statement-breakpoint
CREATE INDEX "support_answers_request_idx" ON "support_answers" USING btree ("request_id");--> statement-breakpoint
CREATE INDEX "support_requests_status_idx" ON "support_requests" USING btree ("status","created_at");--> statement-breakpoint
CREATE INDEX "support_requests_user_idx" ON "support_requests" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "support_requests_email_idx" ON "support_requests" USING btree ("email");