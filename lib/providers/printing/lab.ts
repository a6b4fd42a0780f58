import type { Cents } from "@/lib/domain/money/money";
import type { FrameColour, PrintSku } from "@/lib/domain/prints/catalogue";
import type { Delivery } from "@/lib/domain/prints/delivery";
import type { PrintStatus } from "@/lib/domain/prints/print-orders";
import type { Recipient } from "@/lib/domain/prints/recipient";
import type { Shipment } from "@/lib/domain/replies/orders";

export interface LabOrderRequest {
  /** The lab remembers it for ever, and answers a repeat with the first order. */
  idempotencyKey: string;
  reference: string;
  callbackUrl: string;
  recipient: Recipient;
  delivery: Delivery;
  /** Of an A6 card to go into the parcel. */
  cardUrl?: string;
  items: {
    reference: string;
    sku: PrintSku;
    frame?: FrameColour | null;
    copies: number;
    fileUrl: string;
  }[];
}

export interface LabOrder {
  status: Extract<PrintStatus, "submitted" | "in_production" | "shipped" | "cancelled">;
  problem: string | null;
  shipments: Shipment[];
  /** The references of items that the lab has cancelled, while the order as a whole goes on. */
  cancelledItems: string[];
  /** What the lab bills, less its refunds. Null until it says so in dollars. */
  chargedCents: Cents | null;
}

/** The lab turned the order down as it stands, so sending it again unchanged is pointless. */
export class LabRefusal extends Error {
  override readonly name = "LabRefusal";
}

export interface Lab {
  /** Whether it really prints and bills. */
  readonly isLive: boolean;
  /** Returns the lab's id for the order. */
  submit(request: LabOrderRequest): Promise<string>;
  getOrder(labOrderId: string): Promise<LabOrder>;
  /** The lab may decline, so read the order afterwards. */
  cancel(labOrderId: string): Promise<void>;
}
