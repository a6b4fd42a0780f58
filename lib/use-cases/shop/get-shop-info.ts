import type { ShopInfo } from "@/lib/domain/shop";
import { getSettings } from "@/lib/env";
import { getPrices } from "@/lib/use-cases/money/get-prices";

export async function getShopInfo(): Promise<ShopInfo> {
  const { shop, isLocal, google, googleAds, stripe, prodigi, smtp, limits } = getSettings();

  return {
    name: shop.name,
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
