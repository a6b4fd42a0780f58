import { and, gt, gte, isNull, or, type SQL, sql } from "drizzle-orm";
import { type OrderRow, orders, type UserRow, users } from "@/db/schema";
import { formatUtc } from "@/lib/domain/admin/csv";
import { CURRENCY, toDollars } from "@/lib/domain/money/money";
import { orderNumber } from "@/lib/domain/orders/orders";
import type { OrdersQuery, TrackingQuery } from "@/lib/domain/schemas/admin";
import { ago, DAY } from "@/lib/domain/time";
import {
  GOOGLE_CLICK_IDS,
  type GoogleClickId,
  googleClickOf,
} from "@/lib/domain/marketing/tracking";
import { fullName } from "@/lib/domain/users/users";
import { getSettings } from "@/lib/env";
import { isSale, keptCents, keptCentsOf } from "../../orders/revenue";
import { loadOrders, orderFilterOf, orderSearchesFor } from "../orders/list-orders";
import { cameThrough, periodOf } from "../tracking/cohorts";
import { BATCH_SIZE, csvChunks, type CsvTable, isListedAfter } from "./csv-file";

type OrderTable = CsvTable<{ order: OrderRow; customer: UserRow | null }>;

function batchesOf(filter: SQL | undefined): OrderTable["loadBatch"] {
  return (last) => loadOrders(and(filter, isListedAfter(orders, last?.order)), BATCH_SIZE);
}

export async function* exportOrders(query: OrdersQuery): AsyncGenerator<string> {
  const search = query.search ? or(...(await orderSearchesFor(query.search))) : undefined;
  yield* csvChunks({
    loadBatch: batchesOf(and(orderFilterOf(query), search)),
    columns: {
      // Without the sign, Excel would read a number such as 12345E67 as a quantity.
      Order: ({ order }) => `#${orderNumber(order.id)}`,
      "Order ID": ({ order }) => order.id,
      "Placed (UTC)": ({ order }) => order.createdAt,
      "Paid (UTC)": ({ order }) => order.paidAt,
      Status: ({ order }) => order.status,
      Name: ({ customer }) => customer && fullName(customer),
      Email: ({ customer }) => customer?.email,
      "Before tax (USD)": ({ order }) => toDollars(order.totalCents),
      "Charged (USD)": ({ order }) => toDollars(order.chargedCents),
      "Refunded (USD)": ({ order }) => toDollars(order.refundedCents),
      "Revenue (USD)": ({ order }) => toDollars(keptCentsOf(order)),
      "Test payment": ({ order }) => order.isTest,
      "Payment ID": ({ order }) => order.paymentId,
      Coupon: ({ order }) => order.couponCode,
      "Coupon (USD)": ({ order }) => toDollars(order.couponCents),
      "Payment method": ({ order }) => order.offlineMethod ?? (order.paymentId && "online"),
    },
  });
}

/** Google takes a conversion for 90 days after the click, and the click led straight to the sign-up. */
const CLICK_LIFETIME = 90 * DAY;

function hasSoundClickId(): SQL {
  const ids = GOOGLE_CLICK_IDS.map((name) => sql`${users.tracking} ->> ${name}::text`);
  return sql`coalesce(${sql.join(ids, sql`, `)}) ~ '^[A-Za-z0-9_][A-Za-z0-9_-]*$'`;
}

/** Each kind of id has a column of its own, and a row fills only one. */
function clickColumn(name: GoogleClickId): OrderTable["columns"][string] {
  return ({ customer }) => {
    const click = customer && googleClickOf(customer.tracking);
    return click?.name === name ? click.id : null;
  };
}

/**
 * Sales from a Google click that the tag did not report, in the form of Google Ads' file import.
 * The range goes by the day of the sale, so that a weekly file misses no late buyer.
 */
export function exportConversions(query: TrackingQuery): AsyncGenerator<string> {
  const { offlineConversionName } = getSettings().googleAds;
  const isReportable = and(
    isSale(),
    gt(keptCents, 0),
    isNull(orders.conversionSentAt),
    gt(users.createdAt, ago(CLICK_LIFETIME)),
    gte(orders.paidAt, periodOf(query, new Date()).from),
    cameThrough(query),
    hasSoundClickId(),
    sql`${users.adsConsent} is not false`,
  );
  return csvChunks({
    loadBatch: batchesOf(isReportable),
    hasNoByteOrderMark: /^[ -~]*$/.test(offlineConversionName),
    columns: {
      "Google Click ID": clickColumn("gclid"),
      "Conversion Name": () => offlineConversionName,
      "Conversion Time": ({ order }) => order.paidAt && `${formatUtc(order.paidAt)}+0000`,
      "Conversion Value": ({ order }) => toDollars(keptCentsOf(order)),
      "Conversion Currency": () => CURRENCY.toUpperCase(),
      "Order ID": ({ order }) => order.id,
      "Ad User Data": ({ customer }) => (customer?.adsConsent ? "Granted" : null),
      GBRAID: clickColumn("gbraid"),
      WBRAID: clickColumn("wbraid"),
    },
  });
}
