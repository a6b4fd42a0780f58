import { createHash } from "node:crypto";
import { MONEY_REQUESTS } from "./money";

export interface BenchRequest {
  name: string;
  path: string;
  /** In milliseconds, at the 95th percentile. */
  target: number;
}

const list = (name: string, path: string): BenchRequest => ({ name, path, target: 200 });
const report = (name: string, path: string): BenchRequest => ({ name, path, target: 500 });

/** As fill.ts makes it. */
const FIRST_REQUEST = createHash("md5")
  .update("request1")
  .digest("hex")
  .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");

export const REQUESTS: BenchRequest[] = [
  list("Restorations, first page", "restorations"),
  list("Restorations, page 400 of 100", "restorations?page=400&limit=100"),
  list(
    "Restorations, AI, completed and unpaid",
    "restorations?status=completed&mode=ai&isPaid=false",
  ),
  list("Restorations, failed", "restorations?status=error"),
  list("Restorations, a filter that nothing meets", "restorations?status=error&isPaid=true"),
  list("Restorations, search for one file", "restorations?search=wedding-5406"),
  list("Restorations, search for one address", "restorations?search=smith4600@"),
  list("Restorations, search for a surname", "restorations?search=miller"),
  list("Restorations, search that all match", "restorations?search=jpg"),
  list("Restorations, search that none match", "restorations?search=zeppelin"),
  list("Restorations, search for %", "restorations?search=%25"),
  list("Restorations, two common letters that none match", "restorations?search=gj"),
  list("Users, first page", "users"),
  list("Users, inactive with Google", "users?isActive=false&provider=google"),
  list("Users, search for a name", "users?search=mary+smith"),
  list("Orders, first page", "orders"),
  list("Orders, search for a surname", "orders?search=miller"),
  list("Orders, search that all match", "orders?search=example"),
  report("Dashboard, 30 days", "dashboard"),
  report("Dashboard, 12 months", "dashboard?period=months"),
  report("Tracking, 30 days", "tracking"),
  report("Tracking, 365 days", "tracking?dateRange=365"),
  report("Funnel, 30 days", "funnel"),
  report("Funnel, 365 days", "funnel?dateRange=365"),
  report("Funnel, 365 days of some campaigns", "funnel?dateRange=365&campaign=n-1"),
  report("Support, open", "support"),
  report("Support, search that none match", "support?status=closed&search=zeppelin"),
  report("Support, one request", `support/${FIRST_REQUEST}`),
  report("Launch checklist", "shop/checklist"),
  ...MONEY_REQUESTS,
];
