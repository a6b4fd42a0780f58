import path from "node:path";
import { getSettings } from "@/lib/env";
import type { Payments } from "./payments";
import { StripePayments } from "./stripe-payments";
import { TestCheckout } from "./test-checkout";

export { RefundRefused } from "./payments";
export type { StripePayments };
export type {
  CheckoutRequest,
  CheckoutSession,
  PaymentHistory,
  PaymentRefund,
  Payments,
} from "./payments";

export function getStripe(): StripePayments | null {
  const { stripe } = getSettings();
  return stripe ? new StripePayments(stripe) : null;
}

/** Exists only in local mode, and only without Stripe keys. */
export function getTestCheckout(): TestCheckout | null {
  const { isLocal, stripe, dataDir } = getSettings();
  if (!isLocal || stripe) return null;
  return new TestCheckout(path.join(/* turbopackIgnore: true */ dataDir, "test-checkout"));
}

export function getPayments(): Payments {
  const payments = getStripe() ?? getTestCheckout();
  if (!payments) throw new Error("No payment provider is set up.");
  return payments;
}
