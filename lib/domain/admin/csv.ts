export type CsvCell = string | number | boolean | Date | null | undefined;

/** Without it, Excel reads the file in the computer's own code page. */
export const BYTE_ORDER_MARK = "\uFEFF";

/**
 * Where a spreadsheet could begin a formula. In much of Europe Excel splits at semicolons, and then
 * ignores our quotes, so the places after a separator count as well as the start.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function formatCell(cell: CsvCell): string {
  if (cell === null || cell === undefined) return "";
  if (cell instanceof Date) return formatUtc(cell);
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  if (typeof cell === "number") return String(cell);
  const text = cell.replace(FORMULA_START, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As `2026-12-01 09:30:00`, which Excel reads as a date in every locale. */
export function formatUtc(date: Date): string {
  return date.toISOString().slice(0, 19).replace("T", " ");
}

export function csvLine(cells: CsvCell[]): string {
  return `${cells.map(formatCell).join(",")}\r\n`;
}
