import type { Restoration } from "./restorations";

export const HISTORY_PAGE_SIZE = 24;

export interface HistoryPage {
  data: Restoration[];
  page: number;
  total: number;
  totalPages: number;
}
