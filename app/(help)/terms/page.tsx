import type { Metadata } from "next";
import type { ReactElement } from "react";
import { type Sections, TextPage } from "@/components/help/text-page";
import { SHIPPING_COUNTRIES_TEXT } from "@/lib/domain/prints/recipient";
import { describeShop } from "@/lib/domain/shop/shop";
import { getSettings } from "@/lib/env";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";

export const metadata: Metadata = { title: "Terms of Service" };

export default async function TermsPage(): Promise<ReactElement> {
  const { limits, stripe } = getSettings();
  const shop = await readShopIdentity();
  const sections: Sections = {
    "The service": [
      `We are ${describeShop(shop)}. We restore photos by AI or by an artist, and sell downloads and prints of the results. By uploading a photo or creating an account you accept these terms.`,
    ],
    "Your photos stay yours": [
      "You keep all rights in what you upload, and a restoration you have bought is yours to use as you like. You allow us to store, restore and print your photos only in order to serve you.",
      "Upload only photos that you have the right to copy, and nothing unlawful. Keep your own copy of each original.",
    ],
    "Previews and results": [
      "A restoration is an estimate of what damage has hidden, and some damage cannot be mended. Please check the watermarked preview before you buy. Previews are for deciding only, and their watermark may not be removed.",
      `An account may make ${limits.dailyUnpaidAi} unpaid AI restorations a day, and have ${limits.openArtistJobs} unpaid artist restorations at a time. A confirmed email address and earlier purchases may raise these limits.`,
    ],
    "Prices and payment": [
      `Prices are in US dollars, per photo, with no subscription. ${stripe?.addsTax ? "Any tax is added at checkout, before you pay." : "The total at checkout is what you pay us."}`,
      "Our prices can change, but never those of a checkout that you have open. An order can have one coupon, which has no cash value.",
    ],
    Prints: [
      `A partner lab makes prints and posts them to ${SHIPPING_COUNTRIES_TEXT}. A print is cropped as shown when you order it, and its colors can differ a little from your screen. Any import duty is the recipient's to pay.`,
      "Arrival dates are estimates. Not every lab can pack a gift card, so you can have the message emailed as well.",
    ],
    "Refunds and closing an account": [
      "Our refund policy is part of these terms. You may delete your account whenever no print of yours is being made. We may deactivate an account that breaks these terms.",
      "Nothing here limits the rights that consumer law gives you.",
    ],
  };
  return <TextPage title="Terms of Service" sections={sections} />;
}
