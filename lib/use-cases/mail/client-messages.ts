import { type Cents, formatCents } from "@/lib/domain/money/money";
import { countOf } from "@/lib/domain/plural";
import { CLIENT_LINK_DAYS } from "@/lib/domain/users/clients";
import { signInLinkPath } from "./account-messages";
import type { MailContent } from "./render-mail";

interface Proofs {
  firstId: string;
  count: number;
  priceCents: Cents | null;
}

export function clientProofsMail(
  token: string,
  { firstId, count, priceCents }: Proofs,
): MailContent {
  const price = priceCents === null ? "" : ` The price is ${formatCents(priceCents)} a photo.`;
  return {
    subject: "Your photos are ready to see",
    paragraphs: [
      `We have prepared ${countOf(count, "photo")} for you. Have a look, and pay only for those that you want.${price}`,
      `The link signs you in, with no password. It works once, for ${CLIENT_LINK_DAYS} days, so please do not pass it on or quote it in a reply. After that it offers you a new one.`,
      "If you have not left any photos with us, please tell us, and do not open the link.",
    ],
    action: { label: "See my photos", url: signInLinkPath(token, `/results/${firstId}`) },
  };
}
