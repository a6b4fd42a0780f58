import type { Sql } from "postgres";
import { fillShop } from "@/bench/admin/fill";

/** Replaces the made-up users, with their ten photos and two orders each, by this many. */
export async function addBackgroundData(sql: Sql, userCount: number) {
  const madeUp = sql`select id from users where campaign like 'campaign-%'`;
  await sql`delete from restorations where user_id in (${madeUp})`;
  await sql`delete from orders where user_id in (${madeUp})`;
  await sql`delete from users where id in (${madeUp})`;
  await fillShop(sql, userCount);
}
