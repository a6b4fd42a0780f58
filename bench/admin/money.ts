import { createHash } from "node:crypto";
import type { Sql } from "postgres";
import { monthStart } from "@/lib/domain/admin/calendar";
import { monthOf } from "@/lib/domain/admin/months";
import type { BenchRequest } from "./requests";

const ARTISTS = 20;
const COUPONS = 200;

const lastMonth = monthOf(monthStart(new Date(), -1));
const report = (name: string, path: string): BenchRequest => ({ name, path, target: 500 });

/** Paths are relative to the back office's. */
export const MONEY_REQUESTS: BenchRequest[] = [
  report("Prices", "prices"),
  report("Coupons, first page", "coupons"),
  report("Artists' pay, one month", `artists?month=${lastMonth}`),
  report("An artist's statement", `../artist/statement?month=${lastMonth}&artistId=${idOfUser(1)}`),
  report("Profit, one month", `profit?month=${lastMonth}`),
  report("Profit, 12 months", "profit?months=12"),
];

function idOfUser(number: number): string {
  const digest = createHash("md5").update(`user${number}`).digest("hex");
  return digest.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** A quarter of the orders have a coupon, a quarter a parcel, and half Stripe's own fee. */
export async function addMoney(db: Sql): Promise<void> {
  await db`
    insert into coupons (id, code, percent, covers_prints, is_active, created_at)
    select md5('coupon' || n)::uuid, 'OFFER-' || n, 10, false, true, now() - n * interval '1 day'
    from generate_series(0, ${COUPONS - 1}::int) n`;
  await db`
    update orders set coupon_id = md5('coupon' || abs(hashtext(id::text) % ${COUPONS}))::uuid, coupon_cents = 200, fee_cents = 88
    where left(id::text, 1) < '4'`;
  await db`update orders set fee_cents = 88 where left(id::text, 1) >= 'c'`;
  await db`
    insert into vendor_costs (kind, reference, customer_id, cents, is_reported, created_at)
    select case when left(id::text, 1) < '4' then 'lab' else 'hosted' end, id::text, user_id, 695, left(id::text, 1) < '3', paid_at
    from orders where left(id::text, 1) < '6' order by paid_at`;
  await db`
    insert into artist_earnings (restoration_id, artist_id, customer_id, cents, created_at)
    select id, md5('user' || 1 + abs(hashtext(id::text) % ${ARTISTS}))::uuid, user_id, 1200, created_at
    from restorations where mode = 'human' and status = 'completed' order by created_at`;
  await db`
    insert into ad_spend (month, source, campaign, cents)
    select to_char(now() - back * interval '1 month', 'YYYY-MM'), 'google', 'campaign-' || n, 50000
    from generate_series(0, 23) back, generate_series(0, 40) n`;
}
