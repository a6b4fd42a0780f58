ALTER TABLE "cart_items" ADD COLUMN "removed_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "print_cart_items" ADD COLUMN "removed_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "buyer" jsonb;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "seller" jsonb;--> statement-breakpoint
ALTER TABLE "print_orders" ADD COLUMN "cancel_requested_by" uuid;--> statement-breakpoint
ALTER TABLE "print_orders" ADD CONSTRAINT "print_orders_cancel_requested_by_users_id_fk" FOREIGN KEY ("cancel_requested_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
UPDATE "orders" SET "buyer" = jsonb_build_object('name', "users"."first_name" || ' ' || "users"."last_name", 'email', "users"."email") FROM "users" WHERE "users"."id" = "orders"."user_id" AND "orders"."paid_at" IS NOT NULL;
