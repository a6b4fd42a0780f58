import { type Cents, CURRENCY, toCents } from "@/lib/domain/money/money";
import {
  type FrameColour,
  frameColourOf,
  PRINT_PRODUCTS,
  type PrintSku,
} from "@/lib/domain/prints/catalogue";
import { type Delivery, DELIVERY_NAMES } from "@/lib/domain/prints/delivery";
import type { CountryCode, Recipient } from "@/lib/domain/prints/recipient";
import { SECOND } from "@/lib/domain/time";
import type { ProdigiSettings } from "@/lib/env";
import { type Lab, type LabOrder, type LabOrderRequest, LabRefusal } from "./lab";
import {
  orderReplySchema,
  type ProdigiProduct,
  productReplySchema,
  quoteReplySchema,
  toLabOrder,
} from "./prodigi-replies";

/** Prodigi itself gives up after a minute. */
const DEFAULT_TIMEOUT = 70 * SECOND;

export function attributesOf(
  sku: PrintSku,
  chosenFrame?: FrameColour | null,
): Record<string, string> {
  const { material } = PRINT_PRODUCTS[sku];
  const color = frameColourOf(sku, chosenFrame);
  if (color) return { color };
  // The lab mirrors the edges around the sides, so the whole crop stays on the face.
  if (material === "canvas") return { wrap: "MirrorWrap" };
  return material === "photo" ? { finish: "lustre" } : {};
}

/** Prodigi rejects empty strings, so blank fields are left out. */
function toProdigiRecipient(recipient: Recipient): object {
  return {
    name: recipient.recipientName,
    email: recipient.recipientEmail || undefined,
    phoneNumber: recipient.recipientPhone || undefined,
    address: {
      line1: recipient.addressLine1,
      line2: recipient.addressLine2 || undefined,
      townOrCity: recipient.townOrCity,
      stateOrCounty: recipient.stateOrCounty || undefined,
      postalOrZipCode: recipient.postalOrZipCode,
      countryCode: recipient.countryCode,
    },
  };
}

async function readReply(response: Response): Promise<unknown> {
  if (response.ok) return response.json();
  const trace = response.headers.get("traceparent") ?? "none";
  throw new Error(`Prodigi answered ${response.status} (trace ${trace})`);
}

/** Prodigi's Print API, version 4. */
export class ProdigiLab implements Lab {
  readonly isLive: boolean;

  constructor(
    private readonly settings: ProdigiSettings,
    private readonly timeout = DEFAULT_TIMEOUT,
  ) {
    this.isLive = settings.isLive;
  }

  async submit(request: LabOrderRequest): Promise<string> {
    const response = await this.call("/orders", {
      idempotencyKey: request.idempotencyKey,
      merchantReference: request.reference,
      callbackUrl: request.callbackUrl,
      shippingMethod: DELIVERY_NAMES[request.delivery],
      branding: request.cardUrl && { postcard: { url: request.cardUrl } },
      recipient: toProdigiRecipient(request.recipient),
      items: request.items.map((item) => ({
        merchantReference: item.reference,
        sku: item.sku,
        copies: item.copies,
        sizing: "fillPrintArea",
        attributes: attributesOf(item.sku, item.frame),
        assets: [{ printArea: "default", url: item.fileUrl }],
      })),
    });
    if (response.status === 400) {
      throw new LabRefusal(`The lab refused the order: ${(await response.text()).slice(0, 500)}`);
    }
    // Every outcome of a 200, "alreadyExists" and "onHold" included, names the order.
    return orderReplySchema.parse(await readReply(response)).order.id;
  }

  async getOrder(labOrderId: string): Promise<LabOrder> {
    const response = await this.call(`/orders/${encodeURIComponent(labOrderId)}`);
    return toLabOrder(orderReplySchema.parse(await readReply(response)));
  }

  async cancel(labOrderId: string): Promise<void> {
    await readReply(
      await this.call(`/orders/${encodeURIComponent(labOrderId)}/actions/cancel`, {}),
    );
  }

  /** Null when the lab does not sell it. */
  async getProduct(sku: PrintSku): Promise<ProdigiProduct | null> {
    const response = await this.call(`/products/${sku}`);
    if (response.status === 404) return null;
    return productReplySchema.parse(await readReply(response)).product;
  }

  /** What the lab charges for one copy with its postage. */
  async quote(sku: PrintSku, country: CountryCode, delivery: Delivery = "budget"): Promise<Cents> {
    const shippingMethod = DELIVERY_NAMES[delivery];
    const response = await this.call("/quotes", {
      destinationCountryCode: country,
      currencyCode: CURRENCY.toUpperCase(),
      shippingMethod,
      items: [
        { sku, copies: 1, attributes: attributesOf(sku), assets: [{ printArea: "default" }] },
      ],
    });
    const noQuote = `The lab gives no quote for ${sku} to ${country} by ${shippingMethod} post`;
    if (response.status === 400)
      throw new LabRefusal(`${noQuote}: ${(await response.text()).slice(0, 500)}`);
    const costs = quoteReplySchema.parse(await readReply(response)).quotes?.[0]?.costSummary;
    if (!costs) throw new LabRefusal(noQuote);
    return toCents(costs.items.amount + costs.shipping.amount);
  }

  private call(path: string, body?: object): Promise<Response> {
    return fetch(this.settings.apiUrl + path, {
      method: body ? "POST" : "GET",
      headers: { "X-API-Key": this.settings.apiKey, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(this.timeout),
    });
  }
}
