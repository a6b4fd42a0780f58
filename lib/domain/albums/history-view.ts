import { HISTORY_PAGE_SIZE } from "@/lib/domain/shop/page-sizes";

export const HISTORY_FILTERS = ["search", "album", "person", "decade"] as const;
export type HistoryFilter = (typeof HISTORY_FILTERS)[number];

/** The query of the History route for what a page's address asks for. Server and browser must agree. */
export function historyQueryOf(
  valueOf: (name: HistoryFilter | "page") => string | undefined,
): string {
  const page = valueOf("page") ?? "";
  return String(
    new URLSearchParams([
      ["page", /^[1-9]\d{0,5}$/.test(page) ? page : "1"],
      ["limit", String(HISTORY_PAGE_SIZE)],
      ["merged", "true"],
      ...HISTORY_FILTERS.map((name) => [name, valueOf(name) ?? ""]).filter(([, value]) => value),
    ]),
  );
}
