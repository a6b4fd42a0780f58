export const HISTORY_PAGE_SIZE = 24;
/** Of the back office's lists. */
export const PAGE_SIZES = [25, 50, 100] as const;
