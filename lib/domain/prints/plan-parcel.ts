import type { Delivery } from "./delivery";
import { type Gift, giftOf } from "./gift";
import { type Recipient, recipientKey } from "./recipient";

/** Only what the customer has chosen herself. */
export interface ParcelChoices {
  delivery?: Delivery;
  gift?: Gift;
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

const NO_GIFT: Gift = { message: "", isAlsoMailed: false };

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
  const gift = choices.gift ?? cardInCart ?? NO_GIFT;
  return { recipient, choices, delivery, gift, startedDeliveries, cardInCart };
}
