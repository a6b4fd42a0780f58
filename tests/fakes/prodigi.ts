import { setTimeout as sleep } from "node:timers/promises";
import { type FakeRequest, HttpFake, json } from "./http-fake";

const API_KEY = "fake-lab-key";

const LAB_PIXELS: Record<string, [number, number]> = {
  "GLOBAL-PHO-4X6": [1200, 1800],
  "GLOBAL-PHO-5X7-PRO": [1535, 2125],
  "GLOBAL-PHO-8X10": [2400, 3000],
  "GLOBAL-BLP-11X14": [3307, 4200],
  "GLOBAL-PHO-16X20": [4800, 6000],
  "GLOBAL-CFP-8X10": [2400, 3000],
  "GLOBAL-CFP-11X14": [3300, 4200],
  "GLOBAL-CFP-16X20": [4800, 6000],
  "GLOBAL-CAN-8X10": [2445, 3045],
  "GLOBAL-CAN-12X16": [3645, 4845],
  "GLOBAL-CAN-16X20": [4845, 6045],
};

/** What each family of products must be told, and what it accepts. */
const ATTRIBUTES: Record<string, Record<string, string[]>> = {
  PHO: { finish: ["gloss", "lustre"] },
  BLP: {},
  CFP: {
    color: ["black", "brown", "dark grey", "gold", "light grey", "natural", "silver", "white"],
  },
  CAN: { wrap: ["Black", "ImageWrap", "MirrorWrap", "White"] },
};
const attributesOf = (sku: string) => ATTRIBUTES[sku.split("-")[1]];

const INSERTS =
  /^(postcard|flyer|packing_slip_(bw|color)|sticker_(ex|in)terior_(round|rectangle))$/;

/** An image wrap needs the picture for its sides too. */
const IMAGE_WRAP_PIXELS = 1230;

const COUNTRIES = ["US", "CA", "GB", "AU", "DE", "FR", "IT", "ES"];
const SHIPPING_METHODS = ["Budget", "Standard", "StandardPlus", "Express", "Overnight"];

const refuse = (failures: string) => json({ outcome: "ValidationFailed", failures }, 400);

interface Item {
  id: string;
  sku: string;
  copies: number;
  sizing?: string;
  attributes?: Record<string, string>;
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
  recipient: { name: string };
  branding?: Record<string, { url: string }>;
  charges: { totalCost: { amount: string; currency: string } }[];
  items: Item[];
  status: { stage: string; details: Record<string, string>; issues: object[] };
  shipments: Shipment[];
}

/** Prodigi's Print API, version 4. */
export class FakeProdigi extends HttpFake {
  readonly orders: LabOrder[] = [];
  readonly unavailableSkus = new Set<string>();
  /** Attribute values, such as a frame colour, that the lab has dropped. */
  readonly unavailableValues = new Set<string>();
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
    const order = { ...request, id, items, status, shipments: [], charges: [] };
    this.orders.push(order);
    await sleep(this.delay);
    if (this.answersToLose === 0) return json({ outcome: "Created", order });
    this.answersToLose -= 1;
    return null;
  }

  private findFault({ shippingMethod, items, branding = {} }: LabOrder) {
    for (const [insert, asset] of Object.entries(branding))
      if (!INSERTS.test(insert) || !URL.canParse(asset.url)) return `Bad branding: ${insert}`;
    if (!SHIPPING_METHODS.includes(shippingMethod)) return "Unknown shipping method";
    for (const { sku, attributes, assets } of items) {
      if (!LAB_PIXELS[sku] || this.unavailableSkus.has(sku)) return `${sku} is unavailable`;
      const offered = attributesOf(sku);
      for (const name of Object.keys({ ...offered, ...attributes }))
        if (!offered[name]?.includes(attributes?.[name] ?? ""))
          return `${sku} has a missing or invalid ${name}`;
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
    const [width, height] = LAB_PIXELS[sku];
    const offered = Object.entries(attributesOf(sku)).map(
      ([name, values]) =>
        [name, values.filter((value) => !this.unavailableValues.has(value))] as const,
    );
    const choices = offered.flatMap(([name, values]) => values.map((value) => ({ [name]: value })));
    const variants = (choices.length > 0 ? choices : [{}]).map(
      (attributes: Record<string, string>) => {
        const extra = attributes.wrap === "ImageWrap" ? IMAGE_WRAP_PIXELS : 0;
        const area = { horizontalResolution: width + extra, verticalResolution: height + extra };
        return { attributes, shipsTo: COUNTRIES, printAreaSizes: { default: area } };
      },
    );
    return json({ outcome: "Ok", product: { attributes: Object.fromEntries(offered), variants } });
  }
}
