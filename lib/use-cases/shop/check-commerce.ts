import { formatCents } from "@/lib/domain/money";
import { LINE_KINDS } from "@/lib/domain/orders";
import { PRINT_PRODUCTS, PRINT_SKUS, type PrintSku } from "@/lib/domain/prints/catalogue";
import { COUNTRY_CODES } from "@/lib/domain/prints/recipient";
import { getSettings } from "@/lib/env";
import type { StripePayments } from "@/lib/providers/payments";
import type { ProdigiLab } from "@/lib/providers/printing";
import { checkProduct } from "@/lib/providers/printing/check-catalogue";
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

async function checkQuotes(lab: ProdigiLab, sku: PrintSku, note: Note): Promise<void> {
  for (const country of COUNTRY_CODES) {
    const cost = await lab.quote(sku, country);
    const price = PRINT_PRODUCTS[sku].priceCents + (getSettings().surchargeCents[country] ?? 0);
    if (cost <= price) continue;
    note(
      `One ${sku} to ${country} costs you ${formatCents(cost)} and sells for ${formatCents(price)}. SHIPPING_SURCHARGES can cover that.`,
    );
  }
}

/** Compares each product with the lab's catalogue, and gets its price to each country. */
export async function checkLab(lab: ProdigiLab, note: Note): Promise<void> {
  for (const sku of PRINT_SKUS) {
    const problems = await checkProduct(lab, sku);
    if (problems.length > 0) throw new Error(`${sku}: ${problems.join("; ")}`);
    await checkQuotes(lab, sku, note);
  }
}
