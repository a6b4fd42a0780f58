import { eq, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Paging } from "@/lib/domain/replies/admin-records";
import type { PageQuery } from "@/lib/domain/schemas/admin";

/** Counting every match of a search for "jpg" would read the whole table. */
const COUNTED_AHEAD = 1000;

/** A filter that was not given lets everything through. */
export function equalsIfGiven(column: PgColumn, value: unknown): SQL | undefined {
  return value === undefined ? undefined : eq(column, value);
}

export function offsetOf({ page, limit }: PageQuery): number {
  return (page - 1) * limit;
}

/** How many matches a search needs to look at for this page. One more shows that there are more. */
export function countLimitOf(query: PageQuery): number {
  return offsetOf(query) + COUNTED_AHEAD + 1;
}

export function pagingOf(
  { page, limit }: PageQuery,
  counted: number,
  countLimit = Infinity,
): Paging {
  const hasUncounted = counted >= countLimit;
  const total = hasUncounted ? countLimit - 1 : counted;
  return { page, limit, total, totalPages: Math.ceil(total / limit), hasUncounted };
}
