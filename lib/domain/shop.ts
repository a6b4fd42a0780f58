import type { PriceList } from "./price-list";

/** "Heirloom, run by Acme Ltd, 1 High Street", less any part that is missing or says nothing new. */
export function describeShop(shop: {
  name: string;
  businessName: string;
  businessAddress: string | null;
}): string {
  const owner = shop.businessName !== shop.name && `run by ${shop.businessName}`;
  return [shop.name, owner, shop.businessAddress].filter(Boolean).join(", ");
}

/** The settings that the browser may know. */
export interface ShopInfo {
  name: string;
  isLocal: boolean;
  hasGoogleSignIn: boolean;
  /** Null while the test checkout stands in for Stripe. */
  stripePublishableKey: string | null;
  /** The Google Ads account, as `AW-123456789`; null while no conversion is configured. */
  googleTagId: string | null;
  hasTestLab: boolean;
  hasOutbox: boolean;
  addsTax: boolean;
  uploadMaxBytes: number;
  /** As they were when the page loaded. Components use `usePrices`, which keeps them fresh. */
  prices: PriceList;
}
