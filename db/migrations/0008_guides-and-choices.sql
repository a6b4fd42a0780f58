ALTER TABLE "artist_jobs" ADD COLUMN "draft_note" text;--> statement-breakpoint
ALTER TABLE "artist_jobs" ADD COLUMN "spots" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "artist_jobs" ADD COLUMN "has_reference" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "chosen_option" text;--> statement-breakpoint
ALTER TABLE "hosted_calls" ADD COLUMN "findings" jsonb;