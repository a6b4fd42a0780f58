import { countOf, listSome } from "@/lib/domain/plural";

/** Why the shop changed a line of a cart. */
export const NOTICE_REASONS = [
  "photo_deleted",
  "photo_unshared",
  "photo_refunded",
  "photo_taken_back",
  "photo_unfinished",
  "photo_not_in_cart",
  "proof_returned",
  "proof_withdrawn",
  "print_off_sale",
  "delivery_off_sale",
] as const;
export type NoticeReason = (typeof NOTICE_REASONS)[number];

const CAUSES: Record<NoticeReason, string> = {
  photo_deleted: "the photo has been deleted",
  photo_unshared: "the photo is no longer shared with you",
  photo_refunded: "the payment for the photo has been returned",
  photo_taken_back: "the shop has taken the photo back",
  photo_unfinished: "the restored photo is no longer ready",
  photo_not_in_cart: "the photo is neither paid for nor in your cart",
  proof_returned: "the photo has gone back to the artist",
  proof_withdrawn: "the artist's proof has been withdrawn",
  print_off_sale: "we no longer sell that kind of print",
  delivery_off_sale: "we no longer offer the speed that you chose",
};

/** `lines` are names such as "the 4 × 6 in photo print for Tom". */
export function describeNotice(reason: NoticeReason, lines: string[]): string {
  const named = listSome(lines, (count) => countOf(count, "more item"));
  const change =
    reason === "delivery_off_sale"
      ? `We moved ${named} to Budget shipping`
      : `We took ${named} out of your cart`;
  return `${change}, because ${CAUSES[reason]}.`;
}
