import { desc, isNotNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import { printOrders } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { LabJob } from "@/lib/domain/replies/orders";
import { getTestLab } from "@/lib/providers/printing";
import { loadParcel } from "@/lib/use-cases/prints/parcels/parcel";
import { trackPrintOrder } from "./track-print-order";

function noTestLab(): ShopError {
  return new ShopError("not_found", "This shop has no test lab.");
}

export async function listTestLabJobs(): Promise<LabJob[]> {
  if (!getTestLab()) throw noTestLab();
  const db = await getDb();
  const { id, orderId, status, recipient, shipments, problem } = printOrders;
  return db
    .select({ id, orderId, status, recipient, shipments, problem })
    .from(printOrders)
    .where(isNotNull(printOrders.labOrderId))
    .orderBy(desc(printOrders.createdAt))
    .limit(100);
}

/** Moves the order one stage on at the test lab. The shop then reads it as it would a real one. */
export async function advanceTestLabJob(printOrderId: string): Promise<void> {
  const lab = getTestLab();
  if (!lab) throw noTestLab();
  const parcel = await loadParcel(await getDb(), printOrderId);
  if (!parcel?.labOrderId)
    throw new ShopError("not_found", "The test lab does not have this order.");
  await lab.advance(parcel.labOrderId);
  await trackPrintOrder(printOrderId);
}
