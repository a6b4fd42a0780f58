import type { Sql } from "postgres";
import { addMoney } from "./money";

const FIRST_NAMES =
  "Mary James Linda Robert Susan David Karen Paul Nancy Peter Helen Mark Ruth Ian Joan Zoë Anna Luis Mei Omar";
const LAST_NAMES =
  "Smith Jones Brown Miller Davis Wilson Taylor Clark Lewis Walker Young King Wright Hill Green Baker Adams Müller Rossi Garcia O'Brien Nguyen Kim";
const FILE_STEMS =
  "IMG_ IMG_ IMG_ scan scan DSC0 wedding- grandma- family- school- army- christmas-";
const PHOTOS_PER_USER = 10;
const VISITS_PER_USER = 100;
/** Twice the longest tracking range, so that its earlier period is as full as the current one. */
const SHOP_AGE = "730 days";

async function addUsers(db: Sql, total: number): Promise<void> {
  await db`
    insert into users (id, email, first_name, last_name, provider, is_active, has_uploaded, source, medium, campaign, tracking, password_hash, created_at)
    select md5('user' || n)::uuid, lower(first || '.' || last) || n || '@example.com', first, last,
      case when n % 4 = 0 then 'google' else 'local' end, n % 50 <> 0, true, source, medium, campaign,
      jsonb_build_object('utm_source', source, 'utm_medium', medium, 'utm_campaign', campaign), repeat('x', 115),
      now() - ${SHOP_AGE}::interval * (1 - n::float / ${total})
    from generate_series(1, ${total}::int) n, lateral (select
      split_part(${FIRST_NAMES}, ' ', 1 + n % 20) as first, split_part(${LAST_NAMES}, ' ', 1 + n % 23) as last,
      split_part('google google google facebook direct email referral', ' ', 1 + n % 7) as source,
      split_part('cpc social banner', ' ', 1 + n % 3) as medium, 'campaign-' || n % 41 as campaign) person`;
}

/** Every fifth photo is bought, in an order of its own. The report gives rows a real width. */
async function addRestorations(db: Sql, userCount: number): Promise<void> {
  const total = userCount * PHOTOS_PER_USER;
  await db`
    insert into restorations (user_id, original_file_name, original_format, width, height, mode, status, paid_order_id, report, created_at, updated_at)
    select md5('user' || greatest(1, n / ${PHOTOS_PER_USER} - n % 37))::uuid,
      split_part(${FILE_STEMS}, ' ', 1 + n % 12) || n || '.jpg', 'jpeg', 3000, 2000,
      case when n % 11 = 0 then 'human' else 'ai' end,
      case when n % 100 = 1 then 'error' when n % 11 = 0 and n % 5 <> 0 and n > ${total * 0.99}::int then 'uploaded' else 'completed' end,
      case when n % 5 = 0 then md5('order' || n)::uuid end,
      jsonb_build_object('filler', repeat('x', 300)), at, at
    from generate_series(1, ${total}::int) n, lateral (select now() - ${SHOP_AGE}::interval * (1 - n::float / ${total}) as at) moment`;
  await db`
    insert into artist_jobs (restoration_id, due_at)
    select id, created_at + interval '2 days' from restorations where mode = 'human'`;
}

async function addOrders(db: Sql): Promise<void> {
  await db`
    insert into orders (id, user_id, status, cart_fingerprint, discount_percent, total_cents, charged_cents, refunded_cents, is_test, session_id, payment_id, expires_at, paid_at, created_at)
    select paid_order_id, user_id, case when refunded then 'refunded' else 'paid' end, md5(id::text), 0, 1999, 1999,
      case when refunded then 1999 else 0 end, true, 'cs_' || id, 'pi_' || id, created_at, created_at, created_at
    from restorations, lateral (select left(id::text, 2) < '08' as refunded) outcome
    where paid_order_id is not null`;
}

/** A hundred visits for each user, as daily counters for 41 campaigns from each of five sources. */
async function addVisits(db: Sql, userCount: number): Promise<void> {
  const perRow = Math.ceil((userCount * VISITS_PER_USER) / (730 * 5 * 41));
  await db`
    insert into funnel_days (day, source, campaign, visited, uploaded, previewed, checked_out, paid)
    select current_date - age, source, 'campaign-' || n, visits, visits / 10, visits / 12, visits / 40, visits / 50
    from generate_series(0, 729) age, generate_series(0, 40) n, (select ${perRow}::int as visits) each_row,
      unnest(array['google', 'facebook', 'direct', 'email', 'referral']) source`;
}

/** Every AI result was opened, and a third of them got an answer. */
async function addPreviewViews(db: Sql): Promise<void> {
  await db`
    insert into preview_views (restoration_id, verdict, answer, is_bought, created_at)
    select id, split_part('finished nearly_finished needs_artist', ' ', 1 + n % 3),
      nullif(split_part('nothing damage face colour blurry price', ' ', 1 + n % 19), ''),
      paid_order_id is not null, created_at
    from restorations, lateral (select hashtext(id::text) & 65535 as n) chance
    where mode = 'ai' and status = 'completed'`;
}

/** One for every fifth user, and none of them swept away. The first has a known id. */
async function addSupportRequests(db: Sql, userCount: number): Promise<void> {
  await db`
    insert into support_requests (id, user_id, name, email, message, status, created_at)
    select md5('request' || n)::uuid, id, first_name || ' ' || last_name, email, repeat('Where is my print? ', 20),
      case when n % 50 = 0 then 'open' else 'closed' end, created_at
    from generate_series(1, ${userCount / 5}::int) n join users on id = md5('user' || n * 5)::uuid`;
}

/** Fills a migrated database. Indexes are built afterwards, which is several times quicker. */
export async function fillShop(db: Sql, userCount: number): Promise<void> {
  const indexes = await db`
    select indexname, indexdef from pg_indexes
    where tablename in ('users', 'restorations', 'orders', 'preview_views') and indexname like '%\\_idx'`;
  for (const { indexname } of indexes) await db`drop index ${db(indexname)}`;
  await addUsers(db, userCount);
  await addRestorations(db, userCount);
  await addOrders(db);
  await addVisits(db, userCount);
  await addPreviewViews(db);
  await addSupportRequests(db, userCount);
  await addMoney(db);
  for (const { indexdef } of indexes) await db.unsafe(indexdef);
  await db`vacuum analyze`;
}
