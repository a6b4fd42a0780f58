export const PRINT_STATUSES = [
  "queued",
  // The lab may or may not have the order: only asking again with the same key tells.
  "submitting",
  // The lab turned the order down as it stands, so an admin has to act.
  "refused",
  "submitted",
  "in_production",
  "shipped",
  "cancelled",
] as const;
export type PrintStatus = (typeof PRINT_STATUSES)[number];

export const OPEN_PRINT_STATUSES: PrintStatus[] = [
  "queued",
  "submitting",
  "refused",
  "submitted",
  "in_production",
];

export const PRINT_STATUS_LABELS: Record<PrintStatus, string> = {
  queued: "Being prepared",
  submitting: "Being prepared",
  refused: "Delayed: we are looking into it",
  submitted: "Received by the lab",
  in_production: "Being printed",
  shipped: "Shipped",
  cancelled: "Cancelled",
};
