import type { ShopInfo } from "@/lib/domain/shop/shop";
import { getSettings } from "@/lib/env";
import { getPrices } from "@/lib/use-cases/money/get-prices";

/** `look` is what the owner has set. Without it, only the settings speak. */
export async function getShopInfo(look?: Pick<ShopInfo, "name" | "logo">): Promise<ShopInfo> {
  const { shop, isLocal, google, googleAds, stripe, prodigi, smtp, limits } = getSettings();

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
    prices: await getPrices(),
  };
}
