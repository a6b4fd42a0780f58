import type { Size } from "@/lib/domain/size";
import type { PriceList } from "@/lib/domain/money/price-list";

/** "Heirloom, run by Acme Ltd, 1 High Street", less any part that is missing or says nothing new. */
export function describeShop(shop: {
  name: string;
  businessName: string;
  businessAddress: string | null;
}): string {
  const owner = shop.businessName !== shop.name && `run by ${shop.businessName}`;
  return [shop.name, owner, shop.businessAddress].filter(Boolean).join(", ");
}

export const DEFAULT_HEADLINE = "We repair the damage and leave the person alone.";
export const DEFAULT_INTRODUCTION =
  "See an old photo with its tears, scratches and fading mended. The preview is free, and there is no subscription.";
export const MAX_EXAMPLES = 4;

/** The files of a logo, and of an example. */
export const SHOP_PICTURE_TYPES = {
  "logo.png": "image/png",
  "icon.png": "image/png",
  "before-small.webp": "image/webp",
  "before.webp": "image/webp",
  "after-small.webp": "image/webp",
  "after.webp": "image/webp",
  "link-preview.jpg": "image/jpeg",
} as const;
export type ShopPictureFile = keyof typeof SHOP_PICTURE_TYPES;

export function shopPictureUrl(id: string, file: ShopPictureFile): string {
  return `/api/shop/pictures/${id}/${file}`;
}

/** The settings that the browser may know. */
export interface ShopInfo {
  name: string;
  logo: (Size & { id: string }) | null;
  refundDays: number;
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
