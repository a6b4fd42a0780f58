import { readLandingCoupon } from "@/lib/client/marketing/landing-tracking";
import { idsOf } from "@/lib/domain/lists";
import type { AccountReason } from "@/lib/domain/users/guests";
import { withCoupon } from "@/lib/domain/users/return-path";

// Signing in loads a new page, perhaps in another browser, so its address says what she was doing.

/** On `/checkout`: the photos to put in the cart first. */
export const PHOTOS_PARAMETER = "photos";
/** On any page: the reason whose action goes on. */
export const RESUME_PARAMETER = "resume";

export interface Errand {
  reason: AccountReason;
  /** Those that she is about to buy. */
  photos?: { id: string }[];
}

function pathFor({ reason, photos = [] }: Errand): string {
  if (photos.length > 0) return `/checkout?${PHOTOS_PARAMETER}=${idsOf(photos).join(",")}`;
  const query = new URLSearchParams(location.search);
  query.set(RESUME_PARAMETER, reason);
  return `${location.pathname}?${query}`;
}

/** Where a guest lands once she has signed in. */
export function wayOnFor(errand: Errand): string {
  return withCoupon(pathFor(errand), readLandingCoupon());
}

/** So that a reload does not do it again. */
export function dropParameter(name: string): void {
  const url = new URL(location.href);
  url.searchParams.delete(name);
  history.replaceState(null, "", url);
}
