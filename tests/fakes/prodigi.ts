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

const COUNTRIES = ["US", "CA", "GB", "AU", "DE", "FR", "IT", "ES"];
const SHIPPING_METHODS = ["Budget", "Standard", "StandardPlus", "Express", "Overnight"];
const FINISHES = ["gloss", "lustre"];

const refuse = (failures: string) => json({ outcome: "ValidationFailed", failures }, 400);

interface Item {
  id: string;
  sku: string;
  copies: number;
  sizing?: string;
  attributes?: { finish?: string };
  assets: { url: string }[];
}

interface Shipment {
  id: string;
  status: string;
  items: { itemId: string }[];
  /** It has gone too far to be cancelled. */
  isStarted?: boolean;
}

interface LabOrder {
  id: string;
  idempotencyKey: string;
  merchantReference: string;
  callbackUrl: string;
  shippingMethod: string;
  recipient: object;
  items: Item[];
  status: { stage: string; details: Record<string, string>; issues: object[] };
  shipments: Shipment[];
}

/** Prodigi's Print API, version 4. */
export class FakeProdigi extends HttpFake {
  readonly orders: LabOrder[] = [];
  readonly unavailableSkus = new Set<string>();
  /** For this many orders, the lab does the work and then the connection breaks. */
  answersToLose = 0;
  delay = 0;
  repeats = 0;
  /** Budget postage in dollars, where it differs from the usual. Null where there is none. */
  readonly postage = new Map<string, string | null>();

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

  /** Gives each item a shipment of its own, as when they are made in different labs. */
  allocate(order: LabOrder) {
    order.shipments = order.items.map(({ id }) => ({
      id: `shp_${id}`,
      status: "Processing",
      items: [{ itemId: id }],
    }));
    return order.shipments;
  }

  ship(order: LabOrder) {
    const tracking = { number: `TRACK-${order.id}`, url: `https://carrier.example/${order.id}` };
    const items = order.items.map(({ id }) => ({ itemId: id }));
    if (order.shipments.length === 0)
      order.shipments.push({ id: `shp_${order.id}`, status: "Processing", items });
    for (const shipment of order.shipments.filter(({ status }) => status === "Processing"))
      Object.assign(shipment, { status: "Shipped", carrier: { name: "La Poste" }, tracking });
    order.status.stage = "Complete";
  }

  notify(order: LabOrder, body: object = { subject: order.id }) {
    return fetch(order.callbackUrl, { method: "POST", body: JSON.stringify(body) });
  }

  protected async answer({ method, url, headers, body }: FakeRequest) {
    if (headers["x-api-key"] !== API_KEY) return json({ outcome: "NotAuthenticated" }, 401);
    const [, , collection, id, , action] = url.pathname.split("/");
    if (collection === "products") return this.describeProduct(id);
    if (collection === "quotes") return this.quote(JSON.parse(body.toString()));
    if (method === "POST" && !id) return this.createOrder(body.toString());

    const order = this.orders.find((other) => other.id === id);
    if (!order) return json({ outcome: "EntityNotFound" }, 404);
    if (action !== "cancel") return json({ outcome: "Ok", order });
    if (order.status.stage === "Complete" || order.status.details.inProduction !== "NotStarted") {
      return json({ outcome: "ActionNotAvailable", order });
    }
    const stoppable = order.shipments.filter(({ isStarted }) => !isStarted);
    for (const shipment of stoppable) shipment.status = "Cancelled";
    if (stoppable.length < order.shipments.length)
      return json({ outcome: "FailedToCancel", order });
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
    const fault = this.findFault(request);
    if (fault) return refuse(fault);
    if (text.includes('""')) return refuse("Empty string");
    const { line1, townOrCity, postalOrZipCode, countryCode } = request.recipient.address;
    if (![request.recipient.name, line1, townOrCity, postalOrZipCode, countryCode].every(Boolean))
      return refuse("Incomplete recipient");

    const status = { stage: "InProgress", details: { inProduction: "NotStarted" }, issues: [] };
    const id = `ord_${this.orders.length + 1}`;
    const items = request.items.map((item: Item, index: number) => ({
      ...item,
      id: `ori_${id}_${index}`,
    }));
    const order = { ...request, id, items, status, shipments: [] };
    this.orders.push(order);
    await sleep(this.delay);
    if (this.answersToLose === 0) return json({ outcome: "Created", order });
    this.answersToLose -= 1;
    return null;
  }

  private findFault({ shippingMethod, items }: Pick<LabOrder, "shippingMethod" | "items">) {
    if (!SHIPPING_METHODS.includes(shippingMethod)) return "Unknown shipping method";
    for (const { sku, attributes, assets } of items) {
      if (!LAB_PIXELS[sku] || this.unavailableSkus.has(sku)) return `${sku} is unavailable`;
      if (sku.includes("PHO") && !FINISHES.includes(attributes?.finish ?? ""))
        return `${sku} needs a finish`;
      if (!assets?.length) return `${sku} needs an asset`;
    }
  }

  private quote(request: LabOrder & { destinationCountryCode: string }) {
    const country = request.destinationCountryCode;
    const fault = this.findFault(request);
    if (fault) return refuse(fault);
    if (request.items.some(({ sizing }) => sizing)) return refuse("A quote takes no sizing");
    if (!COUNTRIES.includes(country)) return refuse("Unknown country");

    const postage = this.postage.get(country);
    if (postage === null) return json({ outcome: "NotAvailable", quotes: [] });
    const costSummary = {
      items: { amount: "2.00", currency: "USD" },
      shipping: { amount: postage ?? "6.70", currency: "USD" },
    };
    const issues =
      country === "US" ? [{ errorCode: "destinationCountryCode.UsSalesTaxWarning" }] : [];
    return json({
      outcome: issues.length > 0 ? "CreatedWithIssues" : "Created",
      issues,
      quotes: [{ costSummary }],
    });
  }

  private describeProduct(sku: string) {
    if (!LAB_PIXELS[sku] || this.unavailableSkus.has(sku))
      return json({ outcome: "EntityNotFound" }, 404);
    const [horizontalResolution, verticalResolution] = LAB_PIXELS[sku];
    const variant = {
      shipsTo: COUNTRIES,
      printAreaSizes: { default: { horizontalResolution, verticalResolution } },
    };
    const attributes = sku.includes("PHO") ? { finish: FINISHES } : {};
    return json({ outcome: "Ok", product: { attributes, variants: [variant] } });
  }
}
