import { between, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

const ID_DIGITS = 32;

/**
 * Whether an id is this one or starts with it, as job and order numbers do. Text that no id can
 * start with matches nothing. A range, unlike LIKE, uses the column's index.
 */
export function hasIdStartingWith(column: PgColumn, text: string): SQL {
  const digits = text.replace(/^#/, "").replaceAll("-", "");
  if (digits.length > ID_DIGITS || !/^[0-9a-f]+$/i.test(digits)) return sql`false`;
  return between(column, digits.padEnd(ID_DIGITS, "0"), digits.padEnd(ID_DIGITS, "f"));
}

/** A filter that was not given lets everything through. */
export function idFilter(column: PgColumn, text: string | undefined): SQL | undefined {
  return text ? hasIdStartingWith(column, text) : undefined;
}
