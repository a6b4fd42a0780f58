import type { Metadata } from "next";
import type { ReactElement } from "react";
import { type Sections, TextPage } from "@/components/help/text-page";
import { formatCents } from "@/lib/domain/money/money";
import { countOf } from "@/lib/domain/plural";
import { describeDiscounts, type PriceList, printsOnSale } from "@/lib/domain/money/price-list";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { DELIVERY_NAMES, FASTER_DELIVERIES } from "@/lib/domain/prints/delivery";
import {
  COUNTRY_CODES,
  COUNTRY_NAMES,
  SHIPPING_COUNTRIES_TEXT,
} from "@/lib/domain/prints/recipient";
import { AI_OPTIONS, OPTION_DETAILS } from "@/lib/domain/results/options";
import {
  ACCEPTED_FORMATS_TEXT,
  formatFileSize,
  largestUploadBytes,
  MAX_PIXELS,
} from "@/lib/domain/photos/uploads";
import { getSettings } from "@/lib/env";
import { getPrices } from "@/lib/use-cases/money/get-prices";

export const metadata: Metadata = { title: "Frequently Asked Questions" };

function describePrinting(prices: PriceList): Sections[string] {
  const prints = printsOnSale(prices).map(
    ({ sku, priceCents }) => `${PRINT_PRODUCTS[sku].name} ${formatCents(priceCents)}`,
  );
  if (prints.length === 0) return ["Not just now."];
  const surcharges = COUNTRY_CODES.flatMap((code) => {
    const cents = prices.surcharges[code];
    return cents ? `${COUNTRY_NAMES[code]} ${formatCents(cents)}` : [];
  });
  const speeds = FASTER_DELIVERIES.flatMap((speed) => {
    const cents = prices.deliveries[speed];
    return cents === null
      ? []
      : `${DELIVERY_NAMES[speed]} shipping adds ${formatCents(cents)} a parcel.`;
  });
  return [
    `Yes, together with the photo or at any time after you have bought it: ${prints.join(", ")}.`,
    `We ship to ${SHIPPING_COUNTRIES_TEXT}. Postage is included${surcharges.length > 0 ? `, except for a surcharge per parcel to ${surcharges.join(", ")}` : ""}. ${speeds.join(" ")}`,
    "One order can go to several people, each with a gift message of their own. You see an estimated arrival date before you pay.",
  ];
}

export default async function FaqPage(): Promise<ReactElement> {
  const { limits, unpaidRetentionDays, hosted } = getSettings();
  const { ai, human } = MODE_PLANS;
  const prices = await getPrices();
  const discounts = describeDiscounts(prices);

  const sections: Sections = {
    "Will it still be the same person?": [
      "Our AI finds the damage and fills only that, from what lies around it, so whatever survives of a face stays. Where part of an eye, nose or mouth is gone, it guesses from the face's other side. It cannot know what a large missing piece held. When it notices that it had to guess, the preview says so and suggests an artist. Please look closely before you buy.",
    ],
    "What if I am not happy with the result?": [
      "Touch it up yourself, free, before or after you buy: one brush mends a spot we missed, another brings back something we should have left, and you can crop and turn the photo and change its light. If an app or a chatbot has restored it and changed the face, give us that picture, and we put the real face back.",
      hosted.provider &&
        "You can also ask a generative AI to rebuild the whole picture, free. We give each face in it the shape and features of your print's, show you what it made up, and label that version as rebuilt by AI. Your other versions stay as they are.",
      "Or hand the photo to an artist with one button. What you have paid for the AI result comes off the artist's price.",
    ],
    "Can I show my family?": [
      "Yes. A photo you have bought can have a private link to its before and after. It needs no account, and you can turn it off at any time.",
    ],
    "What does it cost?": [
      `${ai.name} is ${formatCents(prices.restorations.ai)} a photo, and ${human.name} ${formatCents(prices.restorations.human)}.${discounts && ` Buy several together and save ${discounts}.`}`,
      "You see a watermarked preview first and pay only for the photos you want. There is no subscription.",
    ],
    "How do I use a coupon?": [
      "Type its code in your cart, or follow its link. It comes off what is left after the batch discount and any credit, and never off postage. An order can have one coupon.",
    ],
    "How long does it take?": [
      `The AI takes ${ai.processingTime.toLowerCase()} a photo. An artist takes ${human.processingTime}, and we email you when the proof is ready.`,
    ],
    "What do I get?": AI_OPTIONS.map(
      (option) => `${OPTION_DETAILS[option].name}: ${OPTION_DETAILS[option].promise}`,
    ).concat(
      "One payment unlocks all three, as JPEG or lossless PNG. An artist's work comes as one finished picture. Black-and-white and sepia photos gain no color unasked.",
    ),
    "What if the artist's proof is not right?": [
      limits.changeRounds > 0 &&
        `Ask for changes on the proof's page. You get ${countOf(limits.changeRounds, "free round")} of them before you buy, and every version is kept.`,
      "You owe nothing unless you buy it.",
    ],
    "Which files can I send?": [
      `${ACCEPTED_FORMATS_TEXT}, up to ${MAX_PIXELS / 1_000_000} megapixels. JPEG, PNG and WebP files may be ${formatFileSize(limits.uploadBytes)}, the others ${formatFileSize(largestUploadBytes(limits.uploadBytes))}. Never post us your print: a scan or a careful phone photo is all we need.`,
    ],
    "Can I order prints?": describePrinting(prices),
    "How long do you keep my photos?": [
      unpaidRetentionDays
        ? `Photos you have bought stay until you delete them. Unpaid ones are removed after ${unpaidRetentionDays} days, and we warn you by email a week before.`
        : "Until you delete them, or your account. Deleting a photo removes the original and every restored version.",
    ],
  };
  return <TextPage title="Frequently Asked Questions" sections={sections} />;
}
