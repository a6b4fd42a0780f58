import { z } from "zod";
import type { Shipment } from "@/lib/domain/prints/print-orders";
import type { LabOrder } from "./lab";

/** Prodigi's reference mixes letter cases for the same value. */
const word = z.string().toLowerCase();
const optionalText = z.string().nullish();

const shipmentSchema = z.object({
  id: z.string(),
  status: word.nullish(),
  carrier: z.object({ name: optionalText }).nullish(),
  tracking: z.object({ number: optionalText, url: optionalText }).nullish(),
});

const statusSchema = z.object({
  stage: word,
  details: z.record(z.string(), word).nullish(),
  issues: z.array(z.object({ errorCode: z.string(), description: optionalText })).nullish(),
});

export const orderReplySchema = z.object({
  order: z.object({
    id: z.string(),
    // A paused order has only its id.
    status: statusSchema.nullish(),
    shipments: z.array(shipmentSchema).nullish(),
  }),
});

export const productReplySchema = z.object({
  product: z.object({
    attributes: z.record(z.string(), z.array(z.string())).default({}),
    variants: z.array(
      z.object({
        shipsTo: z.array(z.string()),
        printAreaSizes: z.object({
          default: z.object({ horizontalResolution: z.number(), verticalResolution: z.number() }),
        }),
      }),
    ),
  }),
});
export type ProdigiProduct = z.output<typeof productReplySchema>["product"];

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

export function toLabOrder({ order }: z.output<typeof orderReplySchema>): LabOrder {
  const shipped = (order.shipments ?? []).filter(({ status }) => status === "shipped");
  return {
    status: stageOf(order.status),
    problem: problemOf(order.status),
    shipments: shipped.map(toShipment),
  };
}
