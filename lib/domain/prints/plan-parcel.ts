import type { Delivery } from "./delivery";
import { type Gift, giftOf } from "./gift";
import { type Recipient, recipientKey } from "./recipient";

/** Only what the customer has chosen herself. */
export interface ParcelChoices {
  delivery?: Delivery;
  gift?: Gift;
  /** As it stands in the field: a day such as `2026-03-05`, or empty. */
  neededBy?: string;
  /** Where to mail the card of a recipient whose address has no e-mail. */
  cardEmail?: string;
}

export type PrintInCart = Recipient & {
  delivery: Delivery;
  gift: Gift | null;
  neededBy: string | null;
};

export interface PlannedParcel {
  recipient: Recipient;
  choices: ParcelChoices;
  delivery: Delivery;
  gift: Gift;
  neededBy: string | null;
  /** The speeds at which the cart already holds a parcel for her, and charges its postage. */
  startedDeliveries: Delivery[];
  /** The card of the parcel that the print joins. */
  cardInCart: Gift | null;
}

/** A lab may leave the card out without a word, so the form mails it too unless she says no. */
const BLANK_CARD: Gift = { message: "", isAlsoMailed: true };

/** Unless she chooses otherwise, a print joins the parcel that is in the cart, and keeps its card. */
export function planParcel(
  recipient: Recipient,
  choices: ParcelChoices,
  inCart: PrintInCart[],
): PlannedParcel {
  const hers = inCart.filter((print) => recipientKey(print) === recipientKey(recipient));
  const startedDeliveries = hers.map((print) => print.delivery);
  const delivery = choices.delivery ?? startedDeliveries.at(-1) ?? "budget";
  const cardInCart = giftOf(hers.filter((print) => print.delivery === delivery));
  const gift = choices.gift ?? cardInCart ?? BLANK_CARD;
  const day = choices.neededBy ?? hers.at(-1)?.neededBy;
  // While its year is being typed, the field holds days such as 0020-03-05.
  const neededBy = day && !day.startsWith("0") ? day : null;
  return { recipient, choices, delivery, gift, neededBy, startedDeliveries, cardInCart };
}

function isMailed({ message, isAlsoMailed }: Gift): boolean {
  return message.trim() !== "" && isAlsoMailed;
}

/** An e-mail address that was given for the card is kept only if the card goes there. */
export function addresseeOf({ recipient, gift, choices }: PlannedParcel): Recipient {
  if (!isMailed(gift) || recipient.recipientEmail) return recipient;
  return { ...recipient, recipientEmail: choices.cardEmail ?? "" };
}

export function lacksCardEmail(parcel: PlannedParcel): boolean {
  return isMailed(parcel.gift) && !addresseeOf(parcel).recipientEmail?.trim();
}

export function askForCardEmail({ recipient }: PlannedParcel): string {
  return `To email the gift message, we need ${recipient.recipientName}'s email address. Please give it, or untick "Also email it".`;
}
