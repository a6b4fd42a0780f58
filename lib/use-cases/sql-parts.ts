import { type SQL, sql, type SQLWrapper } from "drizzle-orm";

/** A LIKE pattern in which `%`, `_` and `\` stand for themselves. */
export function containing(text: string): string {
  return `%${text.replace(/[\\%_]/g, "\\$&")}%`;
}

/** For an aggregate over the rows that meet a condition. PostgreSQL sends big integers as text. */
export function countWhere(condition: SQL | undefined): SQL<number> {
  return sql`count(*) filter (where ${condition})`.mapWith(Number);
}

/** 0 where no row meets the condition. */
export function sumOf(amount: SQLWrapper, condition: SQL = sql`true`): SQL<number> {
  return sql`coalesce(sum(${amount}) filter (where ${condition}), 0)`.mapWith(Number);
}
