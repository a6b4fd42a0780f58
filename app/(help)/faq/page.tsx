import type { Metadata } from "next";
import type { ReactElement } from "react";
import { type Sections, TextPage } from "@/components/help/text-page";
import { formatCents } from "@/lib/domain/money";
import { countOf } from "@/lib/domain/plural";
import { BATCH_DISCOUNTS, MODE_PLANS } from "@/lib/domain/pricing";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import {
  COUNTRY_CODES,
  COUNTRY_NAMES,
  SHIPPING_COUNTRIES_TEXT,
} from "@/lib/domain/prints/recipient";
import { AI_OPTIONS, OPTION_DETAILS } from "@/lib/domain/restorations";
import {
  ACCEPTED_FORMATS_TEXT,
  formatFileSize,
  largestUploadBytes,
  MAX_PIXELS,
} from "@/lib/domain/uploads";
import { getSettings } from "@/lib/env";

export const metadata: Metadata = { title: "Frequently Asked Questions" };

export default function FaqPage(): ReactElement {
  const { limits, unpaidRetentionDays, surchargeCents, hosted } = getSettings();
  const { ai, human } = MODE_PLANS;
  const discounts = BATCH_DISCOUNTS.toReversed().map(
    ({ fromCount, percent }) => `${percent}% from ${fromCount} photos`,
  );
  const prints = Object.values(PRINT_PRODUCTS).map(
    ({ name, priceCents }) => `${name} ${formatCents(priceCents)}`,
  );
  const surcharges = COUNTRY_CODES.filter((code) => surchargeCents[code]).map(
    (code) => `${COUNTRY_NAMES[code]} ${formatCents(surchargeCents[code] ?? 0)}`,
  );

  const sections: Sections = {
    "Will it still be the same person?": [
      "Our AI finds the damage and fills only that, from what lies around it, so whatever survives of a face stays. Where part of an eye, nose or mouth is gone, it guesses from the face's other side. It cannot know what a large missing piece held. When it notices that it had to guess, the preview says so and suggests an artist. Please look closely before you buy.",
    ],
    "What if I am not happy with the result?": [
      "Touch it up yourself, free, before or after you buy: one brush mends a spot we missed, another brings back something we should have left, and a slider sets the strength of the color correction.",
      hosted.provider &&
        "You can also ask a generative AI to rebuild missing parts or to add color. We take its work only inside large losses and your Mend strokes, leaving out any face we find, or only its color.",
      "Or hand the photo to an artist with one button. What you have paid for the AI result comes off the artist's price.",
    ],
    "Can I show my family?": [
      "Yes. A photo you have bought can have a private link to its before and after. It needs no account, and you can turn it off at any time.",
    ],
    "What does it cost?": [
      `${ai.name} is ${formatCents(ai.priceCents)} a photo, and ${human.name} ${formatCents(human.priceCents)}. Buy several together and save ${discounts.join(", ")}.`,
      "You see a watermarked preview first and pay only for the photos you want. There is no subscription.",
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
    "Can I order prints?": [
      `Yes, of any photo you have bought: ${prints.join(", ")}.`,
      `We ship to ${SHIPPING_COUNTRIES_TEXT}. Postage is included${surcharges.length > 0 ? `, except for a surcharge per address in ${surcharges.join(", ")}` : ""}.`,
    ],
    "How long do you keep my photos?": [
      unpaidRetentionDays
        ? `Photos you have bought stay until you delete them. Unpaid ones are removed after ${unpaidRetentionDays} days, and we warn you by email a week before.`
        : "Until you delete them, or your account. Deleting a photo removes the original and every restored version.",
    ],
  };
  return <TextPage title="Frequently Asked Questions" sections={sections} />;
}
