import { and, desc, type SQL, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders, photos, users } from "@/db/schema";
import type { Paging } from "@/lib/domain/replies/admin-records";
import type { PageQuery } from "@/lib/domain/schemas/admin";
import { countLimitOf, offsetOf, pagingOf } from "./listing";

type Listed = typeof photos | typeof orders | typeof users;

interface Selection {
  table: Listed;
  filter: SQL | undefined;
  /** A search matches any one of these. Each runs by itself, since an OR across tables uses no index. */
  searches?: SQL[];
}

export interface IdPage {
  ids: string[];
  paging: Paging;
}

export function newestFirst(table: Listed): SQL[] {
  return [desc(table.createdAt), desc(table.id)];
}

/** Fewer rows than this are quicker to sort than to find by walking the whole table in order. */
const FEW = 5000;

async function findFiltered({ table, filter }: Selection, query: PageQuery): Promise<IdPage> {
  const db = await getDb();
  const total = await db.$count(table, filter);
  // Adding nothing to the time keeps the planner, which can only guess the count, from that walk.
  const time = total < FEW ? sql`${table.createdAt} + interval '0'` : table.createdAt;
  const rows = await db
    .select({ id: table.id })
    .from(table)
    .where(filter)
    .orderBy(desc(time), desc(table.id))
    .limit(query.limit)
    .offset(offsetOf(query));
  return { ids: rows.map(({ id }) => id), paging: pagingOf(query, total) };
}

/** The newest matches of each search hold the newest of all, so one pass gives page and count. */
async function findSearched(
  { table, filter, searches = [] }: Selection,
  query: PageQuery,
): Promise<IdPage> {
  const db = await getDb();
  const countLimit = countLimitOf(query);
  const branches = searches.map((search) =>
    db
      .select({ id: table.id, createdAt: table.createdAt })
      .from(table)
      .where(and(filter, search))
      .orderBy(...newestFirst(table))
      .limit(countLimit),
  );
  const matches = await db
    .select({ id: sql<string>`id` })
    .from(sql`(${sql.join(branches, sql` union `)}) as matches`)
    .orderBy(sql`created_at desc, id desc`)
    .limit(countLimit);
  return {
    ids: matches.slice(offsetOf(query), offsetOf(query) + query.limit).map(({ id }) => id),
    paging: pagingOf(query, matches.length, countLimit),
  };
}

/** The ids on one page of a list, newest first. */
export function findPage(selection: Selection, query: PageQuery): Promise<IdPage> {
  return selection.searches ? findSearched(selection, query) : findFiltered(selection, query);
}
