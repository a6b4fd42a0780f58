import { z } from "zod";
import { type Cents, CURRENCY, toCents } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import type { Shipment } from "@/lib/domain/replies/orders";
import type { LabOrder } from "./lab";

/** Prodigi's reference mixes letter cases for the same value. */
const word = z.string().toLowerCase();
const optionalText = z.string().nullish();

const shipmentSchema = z.object({
  id: z.string(),
  status: word.nullish(),
  carrier: z.object({ name: optionalText }).nullish(),
  tracking: z.object({ number: optionalText, url: optionalText }).nullish(),
  items: z.array(z.object({ itemId: optionalText })).nullish(),
});

const statusSchema = z.object({
  stage: word,
  details: z.record(z.string(), word).nullish(),
  issues: z.array(z.object({ errorCode: z.string(), description: optionalText })).nullish(),
});

const chargeSchema = z.object({
  totalCost: z.object({ amount: z.coerce.number(), currency: word }),
});

export const orderReplySchema = z.object({
  order: z.object({
    id: z.string(),
    // A paused order has only its id.
    status: statusSchema.nullish(),
    shipments: z.array(shipmentSchema).nullish(),
    // A bill that we cannot read must not hold up the parcel.
    charges: z.array(chargeSchema).catch([]),
    items: z.array(z.object({ id: optionalText, merchantReference: optionalText })).nullish(),
  }),
});

export const productReplySchema = z.object({
  product: z.object({
    attributes: z.record(z.string(), z.array(z.string())).default({}),
    variants: z.array(
      z.object({
        attributes: z.record(z.string(), z.string()).default({}),
        shipsTo: z.array(z.string()),
        printAreaSizes: z.object({
          default: z.object({ horizontalResolution: z.number(), verticalResolution: z.number() }),
        }),
      }),
    ),
  }),
});
export type ProdigiProduct = z.output<typeof productReplySchema>["product"];

const costSchema = z.object({ amount: z.coerce.number() });

export const quoteReplySchema = z.object({
  quotes: z
    .array(z.object({ costSummary: z.object({ items: costSchema, shipping: costSchema }) }))
    .nullish(),
});

type ProdigiOrder = z.output<typeof orderReplySchema>["order"];
type Status = z.output<typeof statusSchema>;

function stageOf(status: Status | null | undefined): LabOrder["status"] {
  if (status?.stage === "complete") return "shipped";
  if (status?.stage === "cancelled") return "cancelled";
  const production = status?.details?.inProduction;
  return production === "inprogress" || production === "complete" ? "in_production" : "submitted";
}

/** There is no failed stage: trouble shows only as issues, or as a step in error. */
function problemOf(status: Status | null | undefined): string | null {
  const issues = (status?.issues ?? [])
    // This one means that the lab is still trying.
    .filter(({ errorCode }) => !errorCode.endsWith(".NotDownloaded"))
    .map(({ errorCode, description }) =>
      description ? `${description} (${errorCode})` : errorCode,
    );
  const failedSteps = Object.entries(status?.details ?? {})
    .filter(([, state]) => state === "error")
    .map(([step]) => `The lab reports an error in its step ${step}`);
  return (issues.length > 0 ? issues : failedSteps).join("; ") || null;
}

function toShipment({ id, carrier, tracking }: z.output<typeof shipmentSchema>): Shipment {
  return {
    id,
    carrier: carrier?.name ?? null,
    trackingNumber: tracking?.number ?? null,
    trackingUrl: tracking?.url?.match(/^https?:\/\//i) ? tracking.url : null,
  };
}

/** An item whose shipment was cancelled may have been given another. */
function fateOf({ shipments }: ProdigiOrder, itemId: unknown): "open" | "shipped" | "cancelled" {
  const own = (shipments ?? []).filter(({ items }) =>
    items?.some((item) => item.itemId === itemId),
  );
  const standing = own.filter(({ status }) => status !== "cancelled");
  if (own.length === 0) return "open";
  if (standing.length === 0) return "cancelled";
  return standing.every(({ status }) => status === "shipped") ? "shipped" : "open";
}

/** The stage says nothing of a cancelled shipment, so with one the items decide. */
function statusOf(order: ProdigiOrder): LabOrder["status"] {
  const fates = (order.items ?? []).map(({ id }) => fateOf(order, id));
  if (!fates.includes("cancelled") || fates.includes("open")) return stageOf(order.status);
  return fates.includes("shipped") ? "shipped" : "cancelled";
}

function chargedCentsOf({ charges }: ProdigiOrder): Cents | null {
  const costs = charges.map(({ totalCost }) => totalCost);
  if (costs.length === 0 || costs.some(({ currency }) => currency !== CURRENCY)) return null;
  return sum(costs.map(({ amount }) => toCents(amount)));
}

export function toLabOrder({ order }: z.output<typeof orderReplySchema>): LabOrder {
  const status = statusOf(order);
  const shipped = (order.shipments ?? []).filter((shipment) => shipment.status === "shipped");
  const cancelled = (order.items ?? []).filter(({ id }) => fateOf(order, id) === "cancelled");
  return {
    status,
    problem: problemOf(order.status),
    shipments: shipped.map(toShipment),
    chargedCents: chargedCentsOf(order),
    cancelledItems:
      status === "cancelled" ? [] : cancelled.flatMap((item) => item.merchantReference ?? []),
  };
}
