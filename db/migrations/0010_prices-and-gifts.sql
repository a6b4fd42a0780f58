CREATE TABLE "address_book" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"key" text NOT NULL,
	"recipient" jsonb NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "address_book_entry_unique" UNIQUE("user_id","key")
);
--> statement-breakpoint
CREATE TABLE "cart_coupons" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"coupon_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ad_spend" (
	"month" text NOT NULL,
	"source" text NOT NULL,
	"campaign" text NOT NULL,
	"cents" integer NOT NULL,
	CONSTRAINT "ad_spend_month_source_campaign_pk" PRIMARY KEY("month","source","campaign")
);
--> statement-breakpoint
CREATE TABLE "artist_earnings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"restoration_id" uuid NOT NULL,
	"artist_id" uuid,
	"customer_id" uuid,
	"cents" integer,
	"paid_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artist_earnings_job_unique" UNIQUE("restoration_id","artist_id")
);
--> statement-breakpoint
CREATE TABLE "artist_rates" (
	"artist_id" uuid PRIMARY KEY NOT NULL,
	"cents" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "coupons" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"code" text NOT NULL,
	"percent" integer,
	"amount_cents" integer,
	"covers_prints" boolean NOT NULL,
	"first_day" date,
	"last_day" date,
	"max_uses" integer,
	"max_uses_per_customer" integer,
	"source" text,
	"campaign" text,
	"is_active" boolean NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "coupons_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "money_settings" (
	"name" text PRIMARY KEY NOT NULL,
	"value" jsonb NOT NULL,
	"revision" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vendor_costs" (
	"kind" text NOT NULL,
	"reference" text NOT NULL,
	"customer_id" uuid,
	"cents" integer NOT NULL,
	"is_reported" boolean DEFAULT false NOT NULL,
	"is_test" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "vendor_costs_kind_reference_pk" PRIMARY KEY("kind","reference")
);
--> statement-breakpoint
DROP INDEX "orders_revenue_idx";--> statement-breakpoint
ALTER TABLE "print_cart_items" ADD COLUMN "frame" text;--> statement-breakpoint
ALTER TABLE "print_cart_items" ADD COLUMN "picture" jsonb;--> statement-breakpoint
ALTER TABLE "print_cart_items" ADD COLUMN "delivery" text DEFAULT 'budget' NOT NULL;--> statement-breakpoint
ALTER TABLE "print_cart_items" ADD COLUMN "gift" jsonb;--> statement-breakpoint
ALTER TABLE "order_lines" ADD COLUMN "delivery" text DEFAULT 'budget' NOT NULL;--> statement-breakpoint
ALTER TABLE "order_lines" ADD COLUMN "gift" jsonb;--> statement-breakpoint
ALTER TABLE "order_lines" ADD COLUMN "coupon_cents" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "order_lines" ADD COLUMN "waived_cents" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "coupon_id" uuid;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "coupon_code" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "coupon_cents" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "fee_cents" integer;--> statement-breakpoint
ALTER TABLE "print_orders" ADD COLUMN "requested_change" jsonb;--> statement-breakpoint
ALTER TABLE "address_book" ADD CONSTRAINT "address_book_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_coupons" ADD CONSTRAINT "cart_coupons_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_coupons" ADD CONSTRAINT "cart_coupons_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "public"."coupons"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "artist_earnings" ADD CONSTRAINT "artist_earnings_artist_id_users_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "artist_earnings" ADD CONSTRAINT "artist_earnings_customer_id_users_id_fk" FOREIGN KEY ("customer_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "artist_rates" ADD CONSTRAINT "artist_rates_artist_id_users_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vendor_costs" ADD CONSTRAINT "vendor_costs_customer_id_users_id_fk" FOREIGN KEY ("customer_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "artist_earnings_time_idx" ON "artist_earnings" USING btree ("created_at","customer_id","cents");--> statement-breakpoint
CREATE INDEX "artist_earnings_artist_idx" ON "artist_earnings" USING btree ("artist_id","created_at");--> statement-breakpoint
CREATE INDEX "artist_earnings_customer_idx" ON "artist_earnings" USING btree ("customer_id");--> statement-breakpoint
CREATE INDEX "vendor_costs_time_idx" ON "vendor_costs" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "vendor_costs_customer_idx" ON "vendor_costs" USING btree ("customer_id");--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "public"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "orders_coupon_idx" ON "orders" USING btree ("coupon_id","status","user_id","coupon_cents") WHERE "orders"."coupon_id" is not null;--> statement-breakpoint
CREATE INDEX "orders_revenue_idx" ON "orders" USING btree ("paid_at","user_id","charged_cents","refunded_cents","dispute","is_test","total_cents","fee_cents");