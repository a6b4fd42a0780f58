import { formatCents } from "@/lib/domain/money/money";
import { LINE_KINDS } from "@/lib/domain/orders/orders";
import {
  deliveriesOnSale,
  postageOf,
  type PriceList,
  printsOnSale,
} from "@/lib/domain/money/price-list";
import { PRINT_PRODUCTS, type PrintSku } from "@/lib/domain/prints/catalogue";
import { type Delivery, DELIVERY_NAMES } from "@/lib/domain/prints/delivery";
import { COUNTRY_CODES } from "@/lib/domain/prints/recipient";
import { getSettings } from "@/lib/env";
import type { StripePayments } from "@/lib/providers/payments";
import type { ProdigiLab } from "@/lib/providers/printing";
import { checkProduct } from "@/lib/providers/printing/check-catalogue";
import { defaultPrices, getPrices } from "@/lib/use-cases/money/get-prices";
import { checkoutTerms } from "../cart/create-checkout";

/** For what the owner should know, although the service works. */
export type Note = (text: string) => void;

/** Opens a checkout as a customer's cart would, with every kind of line, and closes it unpaid. */
export async function checkCheckout(stripe: StripePayments): Promise<void> {
  stripe.checkKeyModes();
  const { id } = await stripe.createSession({
    ...checkoutTerms(),
    orderId: `doctor-${crypto.randomUUID()}`,
    customerEmail: getSettings().shop.supportEmail ?? "doctor@example.com",
    lines: LINE_KINDS.map((kind) => ({
      kind,
      description: `Set-up check (${kind})`,
      quantity: 1,
      unitCents: 100,
    })),
  });
  await stripe.expireSession(id);
  const session = await stripe.getSession(id);
  if (session?.state !== "expired") throw new Error(`Checkout ${id} could not be expired`);
  await stripe.listChangedPayments();
}

async function checkQuotes(
  lab: ProdigiLab,
  prices: PriceList,
  sku: PrintSku,
  deliveries: Delivery[],
  note: Note,
): Promise<void> {
  for (const delivery of deliveries) {
    const costs = await Promise.all(
      COUNTRY_CODES.map((country) => lab.quote(sku, country, delivery)),
    );
    for (const [index, country] of COUNTRY_CODES.entries()) {
      const price = (prices.prints[sku] ?? 0) + postageOf(prices, country, delivery);
      if (costs[index] <= price) continue;
      const speed = delivery === "budget" ? "" : ` by ${DELIVERY_NAMES[delivery]}`;
      note(
        `One ${sku} to ${country}${speed} costs you ${formatCents(costs[index])} and sells for ${formatCents(price)}. Change that under Admin, Prices.`,
      );
    }
  }
}

/** Compares each product with the lab's catalogue, and gets its price to each country. */
export async function checkLab(
  lab: ProdigiLab,
  note: Note,
  prices = defaultPrices(),
): Promise<void> {
  for (const { sku } of printsOnSale(prices)) {
    const problems = await checkProduct(lab, sku);
    if (problems.length > 0) throw new Error(`${sku}: ${problems.join("; ")}`);
    // The faster speeds are tried on the first product of each kind.
    const isFirst = printsOnSale(prices, PRINT_PRODUCTS[sku].kind)[0].sku === sku;
    await checkQuotes(lab, prices, sku, isFirst ? deliveriesOnSale(prices) : ["budget"], note);
  }
}

/** A running shop keeps its PGlite folder to itself. */
export function pricesToCheck(note: Note): Promise<PriceList> {
  return getPrices().catch(() => {
    note(
      "The database could not be opened, so the lab's costs are compared with the default prices.",
    );
    return defaultPrices();
  });
}
