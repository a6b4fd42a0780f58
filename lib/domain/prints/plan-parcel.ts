import type { Delivery } from "./delivery";
import { type Gift, giftOf } from "./gift";
import { type Recipient, recipientKey } from "./recipient";

/** Only what the customer has chosen herself. */
export interface ParcelChoices {
  delivery?: Delivery;
  gift?: Gift;
  /** A day, as `2026-03-05`. It guides her choice of shipping, and is not sent anywhere. */
  neededBy?: string;
  /** Where to mail the card of a recipient whose address has no e-mail. */
  cardEmail?: string;
}

export type PrintInCart = Recipient & { delivery: Delivery; gift: Gift | null };

export interface PlannedParcel {
  recipient: Recipient;
  choices: ParcelChoices;
  delivery: Delivery;
  gift: Gift;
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
  return { recipient, choices, delivery, gift, startedDeliveries, cardInCart };
}

/** An e-mail address that was given for the card is kept only if the card goes there. */
export function addresseeOf({ recipient, gift, choices }: PlannedParcel): Recipient {
  const isMailed = gift.message.trim() !== "" && gift.isAlsoMailed;
  if (!isMailed || recipient.recipientEmail) return recipient;
  return { ...recipient, recipientEmail: choices.cardEmail ?? "" };
}
