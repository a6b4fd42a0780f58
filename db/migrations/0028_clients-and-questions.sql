CREATE TABLE "client_batches" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"email" text NOT NULL,
	"client_id" uuid,
	"has_made_account" boolean DEFAULT false NOT NULL,
	"price_cents" integer,
	"sent_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "artist_jobs" ADD COLUMN "questions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "artist_jobs" ADD COLUMN "waiting_since" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "mails" ADD COLUMN "is_private" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "offline_method" text;--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "client_batch_id" uuid;--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "sent_to_client_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "restorations" ADD COLUMN "agreed_cents" integer;--> statement-breakpoint
ALTER TABLE "account_tokens" ADD COLUMN "client_batch_id" uuid;--> statement-breakpoint
ALTER TABLE "client_batches" ADD CONSTRAINT "client_batches_client_id_users_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "client_batches_client_idx" ON "client_batches" USING btree ("client_id");--> statement-breakpoint
ALTER TABLE "restorations" ADD CONSTRAINT "restorations_client_batch_id_client_batches_id_fk" FOREIGN KEY ("client_batch_id") REFERENCES "public"."client_batches"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "restorations_client_batch_idx" ON "restorations" USING btree ("client_batch_id") WHERE "restorations"."client_batch_id" is not null;