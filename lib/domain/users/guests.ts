import { countOf } from "@/lib/domain/plural";

export const GUEST_PHOTOS = 3;
export const GUEST_DAYS = 7;

/** Why a guest is asked for an account, and what she is then told. */
export const ACCOUNT_REASONS = {
  buy: "We need your email address for the receipt and your download.",
  print: "We need your email address for the receipt, and to tell you when your print ships.",
  artist: "We need your email address to tell you when the artist's work is ready.",
  keep: `Without an account, we delete your photos after ${GUEST_DAYS} days.`,
} as const;
export type AccountReason = keyof typeof ACCOUNT_REASONS;

export function isAccountReason(text: string | undefined): text is AccountReason {
  return text !== undefined && Object.hasOwn(ACCOUNT_REASONS, text);
}

/** Why a guest with room for `remaining` photos cannot start more than that. */
export function describeGuestExcess(remaining: number): string {
  const room =
    remaining === 0
      ? `You have tried your ${GUEST_PHOTOS} photos.`
      : `As a guest you can try ${countOf(remaining, "more photo")}.`;
  return `${room} Please create a free account to restore more.`;
}
