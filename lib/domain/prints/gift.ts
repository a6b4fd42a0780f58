export const MAX_GIFT_MESSAGE = 300;
export const MAX_GIFT_LINES = 10;

export interface Gift {
  message: string;
  /** Not every lab packs cards, so the recipient can also get it by mail when the parcel ships. */
  isAlsoMailed: boolean;
}

/** What the card's typeface has letters for. */
const PRINTABLE = /[\n\u0020-\u024f\u0370-\u04ff\u1e00-\u1eff\u2010-\u2027€]/u;

/** Why the message cannot go on a card, or null if it can. */
export function findGiftFault(message: string): string | null {
  if (message.split("\n").length > MAX_GIFT_LINES)
    return `The gift message must be at most ${MAX_GIFT_LINES} lines`;
  const stranger = [...message.normalize()].find((character) => !PRINTABLE.test(character));
  return stranger
    ? `The card cannot show "${stranger}". Please use letters, numbers and punctuation.`
    : null;
}

/** A parcel holds one card. */
export function giftOf(lines: { gift: Gift | null }[]): Gift | null {
  return lines.findLast(({ gift }) => gift)?.gift ?? null;
}
