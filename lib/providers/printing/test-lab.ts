import { JsonFolder } from "../json-folder";
import type { Lab, LabOrder, LabOrderRequest } from "./lab";

interface TestLabOrder extends Omit<LabOrder, "cancelledItems" | "chargedCents"> {
  fileUrls: string[];
}

async function canDownload(url: string): Promise<boolean> {
  const response = await fetch(url);
  return response.ok && (await response.arrayBuffer()).byteLength > 0;
}

/** Local mode's stand-in for the print lab. An admin moves its orders along. */
export class TestLab implements Lab {
  readonly isLive = false;
  private readonly orders: JsonFolder<TestLabOrder>;

  constructor(
    folder: string,
    private readonly appUrl: string,
  ) {
    this.orders = new JsonFolder(folder);
  }

  async submit({ idempotencyKey, items, cardUrl }: LabOrderRequest): Promise<string> {
    const id = `test_${idempotencyKey}`;
    if (!this.orders.read(id)) {
      // Paths only, since a local shop may be on another port by the time they are fetched.
      const fileUrls = [...items.map((item) => item.fileUrl), ...(cardUrl ? [cardUrl] : [])].map(
        (url) => new URL(url).pathname,
      );
      this.orders.write(id, { status: "submitted", problem: null, shipments: [], fileUrls });
    }
    return id;
  }

  async getOrder(labOrderId: string): Promise<LabOrder> {
    const { status, problem, shipments } = this.read(labOrderId);
    return { status, problem, shipments, cancelledItems: [], chargedCents: null };
  }

  async cancel(labOrderId: string): Promise<void> {
    if (this.read(labOrderId).status === "submitted")
      this.change(labOrderId, { status: "cancelled" });
  }

  /** The first step downloads the files, as a real lab would. The second ships. */
  async advance(labOrderId: string): Promise<void> {
    const { status, fileUrls } = this.read(labOrderId);
    if (status === "submitted") {
      const downloads = await Promise.all(fileUrls.map((path) => canDownload(this.appUrl + path)));
      const outcome: Partial<TestLabOrder> = downloads.every(Boolean)
        ? { status: "in_production", problem: null }
        : { problem: "The test lab could not download a print file" };
      this.change(labOrderId, outcome);
    } else if (status === "in_production") {
      const trackingNumber = `TEST-${labOrderId.slice(5, 13).toUpperCase()}`;
      const trackingUrl = `${this.appUrl}/test-tracking/${trackingNumber}`;
      const shipment = { id: labOrderId, carrier: "Test carrier", trackingNumber, trackingUrl };
      this.change(labOrderId, { status: "shipped", shipments: [shipment] });
    }
  }

  private read(labOrderId: string): TestLabOrder {
    const order = this.orders.read(labOrderId);
    if (!order) throw new Error(`Unknown test lab order ${labOrderId}`);
    return order;
  }

  private change(labOrderId: string, change: Partial<TestLabOrder>): void {
    this.orders.write(labOrderId, { ...this.read(labOrderId), ...change });
  }
}
