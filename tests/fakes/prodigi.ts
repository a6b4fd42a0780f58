import { setTimeout as sleep } from "node:timers/promises";
import { type FakeRequest, HttpFake, json } from "./http-fake";

const API_KEY = "fake-lab-key";

const LAB_PIXELS: Record<string, [number, number]> = {
  "GLOBAL-PHO-4X6": [1200, 1800],
  "GLOBAL-PHO-5X7-PRO": [1535, 2125],
  "GLOBAL-PHO-8X10": [2400, 3000],
  "GLOBAL-BLP-11X14": [3307, 4200],
  "GLOBAL-PHO-16X20": [4800, 6000],
};

interface LabOrder {
  id: string;
  idempotencyKey: string;
  merchantReference: string;
  callbackUrl: string;
  shippingMethod: string;
  recipient: object;
  items: { sku: string; copies: number; assets: { url: string }[] }[];
  status: { stage: string; details: Record<string, string>; issues: object[] };
  shipments: object[];
}

/** Prodigi's Print API, version 4. */
export class FakeProdigi extends HttpFake {
  readonly orders: LabOrder[] = [];
  readonly unavailableSkus = new Set<string>();
  /** For this many orders, the lab does the work and then the connection breaks. */
  answersToLose = 0;
  delay = 0;
  repeats = 0;

  get variables() {
    return { PRODIGI_API_KEY: API_KEY, PRODIGI_API_URL: `${this.url}/v4.0` };
  }

  ordersFor(orderNumber: string) {
    return this.orders.filter((order) => order.merchantReference === orderNumber);
  }

  /** With no login, as the lab would. */
  download(order: LabOrder) {
    return Promise.all(
      order.items.map(async (item) =>
        Buffer.from(await (await fetch(item.assets[0].url)).arrayBuffer()),
      ),
    );
  }

  ship(order: LabOrder) {
    const tracking = { number: `TRACK-${order.id}`, url: `https://carrier.example/${order.id}` };
    order.status.stage = "Complete";
    order.shipments.push({
      id: `shp_${order.id}`,
      status: "Shipped",
      carrier: { name: "La Poste" },
      tracking,
    });
  }

  notify(order: LabOrder, body: object = { subject: order.id }) {
    return fetch(order.callbackUrl, { method: "POST", body: JSON.stringify(body) });
  }

  protected async answer({ method, url, headers, body }: FakeRequest) {
    if (headers["x-api-key"] !== API_KEY) return json({ outcome: "NotAuthenticated" }, 401);
    const [, , collection, id, , action] = url.pathname.split("/");
    if (collection === "products") return this.describeProduct(id);
    if (method === "POST" && !id) return this.createOrder(body.toString());

    const order = this.orders.find((other) => other.id === id);
    if (!order) return json({ outcome: "EntityNotFound" }, 404);
    if (action !== "cancel") return json({ outcome: "Ok", order });
    if (order.status.stage === "Complete" || order.status.details.inProduction !== "NotStarted") {
      return json({ outcome: "ActionNotAvailable", order });
    }
    order.status.stage = "Cancelled";
    return json({ outcome: "Cancelled", order });
  }

  private async createOrder(text: string) {
    const request = JSON.parse(text);
    const earlier = this.orders.find((order) => order.idempotencyKey === request.idempotencyKey);
    if (earlier) {
      this.repeats += 1;
      return json({ outcome: "AlreadyExists", order: earlier });
    }
    const badItem = request.items.find(
      ({ sku }: { sku: string }) => !LAB_PIXELS[sku] || this.unavailableSkus.has(sku),
    );
    if (badItem || text.includes('""')) {
      return json(
        {
          outcome: "ValidationFailed",
          failures: badItem ? `${badItem.sku} is unavailable` : "Empty string",
        },
        400,
      );
    }

    const status = { stage: "InProgress", details: { inProduction: "NotStarted" }, issues: [] };
    const order = { ...request, id: `ord_${this.orders.length + 1}`, status, shipments: [] };
    this.orders.push(order);
    await sleep(this.delay);
    if (this.answersToLose === 0) return json({ outcome: "Created", order });
    this.answersToLose -= 1;
    return null;
  }

  private describeProduct(sku: string) {
    if (!LAB_PIXELS[sku] || this.unavailableSkus.has(sku))
      return json({ outcome: "EntityNotFound" }, 404);
    const [horizontalResolution, verticalResolution] = LAB_PIXELS[sku];
    const variant = {
      shipsTo: ["US", "CA", "GB", "AU", "DE", "FR", "IT", "ES"],
      printAreaSizes: { default: { horizontalResolution, verticalResolution } },
    };
    const attributes = sku.includes("PHO") ? { finish: ["gloss", "lustre"] } : {};
    return json({ outcome: "Ok", product: { attributes, variants: [variant] } });
  }
}
