ALTER TABLE "proofs" ADD COLUMN "artist_id" uuid;--> statement-breakpoint
ALTER TABLE "mails" ADD COLUMN "support_request_id" uuid;--> statement-breakpoint
ALTER TABLE "account_tokens" ADD COLUMN "new_email" text;--> statement-breakpoint
ALTER TABLE "proofs" ADD CONSTRAINT "proofs_artist_id_users_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mails" ADD CONSTRAINT "mails_support_request_id_support_requests_id_fk" FOREIGN KEY ("support_request_id") REFERENCES "public"."support_requests"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "proofs_artist_idx" ON "proofs" USING btree ("artist_id");--> statement-breakpoint
CREATE INDEX "mails_support_request_idx" ON "mails" USING btree ("support_request_id") WHERE "mails"."support_request_id" is not null;--> statement-breakpoint
UPDATE "proofs" SET "artist_id" = "entry"."actor_id"
FROM "audit_entries" "entry"
WHERE "entry"."action" = 'restoration.upload'
  AND "entry"."subject_id" = "proofs"."restoration_id"
  AND "entry"."detail" = 'version ' || "proofs"."version";--> statement-breakpoint
-- A mail has the time of the transaction that saved its request or answer.
UPDATE "mails" SET "support_request_id" = "request"."id"
FROM "support_requests" "request"
WHERE "mails"."reply_to" = "request"."email" AND "mails"."created_at" = "request"."created_at";--> statement-breakpoint
UPDATE "mails" SET "support_request_id" = "request"."id"
FROM "support_answers" "answer"
JOIN "support_requests" "request" ON "request"."id" = "answer"."request_id"
WHERE "mails"."to" = "request"."email" AND "mails"."created_at" = "answer"."created_at";--> statement-breakpoint
-- Jobs of deactivated customers are no longer on offer.
UPDATE "artist_jobs" SET "due_at" = NULL
FROM "restorations"
JOIN "users" ON "users"."id" = "restorations"."user_id"
WHERE "restorations"."id" = "artist_jobs"."restoration_id"
  AND "restorations"."status" IN ('uploaded', 'processing')
  AND "artist_jobs"."artist_id" IS NULL
  AND NOT "users"."is_active";
