import { between, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** Positions rise along a list, and may have gaps. */
interface Placed {
  position: number;
}

export function positionAfter(list: Placed[]): number {
  return (list.at(-1)?.position ?? 0) + 1;
}

/** One update that takes an entry to a place, counted from 1, and shifts those in between. */
export function moveTo(
  column: PgColumn,
  list: Placed[],
  { position: from }: Placed,
  place: number,
): { position: SQL; isAffected: SQL } {
  const to = list[Math.min(place, list.length) - 1].position;
  return {
    position: sql`case when ${column} = ${from} then ${to} else ${column} + ${Math.sign(from - to)} end`,
    isAffected: between(column, Math.min(from, to), Math.max(from, to)),
  };
}
