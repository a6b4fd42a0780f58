import { toDollars } from "@/lib/domain/money";
import type { ShopInfo } from "@/lib/domain/shop";
import { getSettings } from "@/lib/env";

/** `look` is what the owner has set. Without it, only the settings speak. */
export function getShopInfo(look?: Pick<ShopInfo, "name" | "logo">): ShopInfo {
  const { shop, isLocal, google, googleAds, stripe, prodigi, smtp, limits, surchargeCents } =
    getSettings();
  const surcharges = Object.entries(surchargeCents).map(([country, cents = 0]) => [
    country,
    toDollars(cents),
  ]);
  return {
    name: look?.name ?? shop.name,
    logo: look?.logo ?? null,
    refundDays: shop.refundDays,
    isLocal,
    hasGoogleSignIn: google !== null,
    stripePublishableKey: stripe?.publishableKey ?? null,
    googleTagId: googleAds.conversion?.split("/")[0] ?? null,
    hasTestLab: isLocal && !prodigi,
    hasOutbox: isLocal && !smtp,
    addsTax: stripe?.addsTax ?? false,
    uploadMaxBytes: limits.uploadBytes,
    shippingSurcharges: Object.fromEntries(surcharges),
  };
}
