import { type SQL, sql } from "drizzle-orm";
import { orders, users } from "@/db/schema";
import { BYTE_ORDER_MARK, type CsvCell, csvLine } from "@/lib/domain/admin/csv";

export const BATCH_SIZE = 1000;

export interface CsvTable<Row> {
  columns: Record<string, (row: Row) => CsvCell>;
  /** Newest first, at most `BATCH_SIZE`, starting after the given row. */
  loadBatch(after?: Row): Promise<Row[]>;
  /** For a file of plain ASCII that a program reads, to which the mark is part of the first heading. */
  hasNoByteOrderMark?: boolean;
}

/** Reads a batch at a time, so that memory does not grow with the shop. */
export async function* csvChunks<Row>({
  columns,
  loadBatch,
  hasNoByteOrderMark,
}: CsvTable<Row>): AsyncGenerator<string> {
  yield (hasNoByteOrderMark ? "" : BYTE_ORDER_MARK) + csvLine(Object.keys(columns));
  const cells = Object.values(columns);
  let rows: Row[] = [];
  do {
    rows = await loadBatch(rows.at(-1));
    yield rows.map((row) => csvLine(cells.map((cellOf) => cellOf(row)))).join("");
  } while (rows.length === BATCH_SIZE);
}

/** Looks the row's time up again, since a JavaScript date has lost its microseconds. */
export function isListedAfter(
  table: typeof users | typeof orders,
  last?: { id: string; createdAt: Date | string },
): SQL | undefined {
  if (!last) return undefined;
  const exactTime = sql`(select previous.created_at from ${table} previous where previous.id = ${last.id})`;
  const time = sql`coalesce(${exactTime}, ${new Date(last.createdAt).toISOString()}::timestamptz)`;
  return sql`(${table.createdAt}, ${table.id}) < (${time}, ${last.id}::uuid)`;
}
