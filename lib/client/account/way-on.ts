import { useEffect } from "react";
import { readLandingCoupon } from "@/lib/client/marketing/landing-tracking";
import { idsOf } from "@/lib/domain/lists";
import type { AccountReason } from "@/lib/domain/users/guests";
import { withCoupon } from "@/lib/domain/users/return-path";

// Signing in loads a new page, perhaps in another browser, so its address says what she was doing.

/** On `/checkout`: the photos to put in the cart first. */
export const PHOTOS_PARAMETER = "photos";
/** On any page: the reason whose action goes on. */
export const RESUME_PARAMETER = "resume";

let tickedIds = "";

/** Names the photos that "buy" means on this page. */
export function useTicksForSignIn(ticked: { id: string }[]): void {
  const ids = idsOf(ticked).join(",");
  useEffect(() => {
    tickedIds = ids;
    return () => {
      tickedIds = "";
    };
  }, [ids]);
}

function pathFor(reason: AccountReason): string {
  if (reason === "buy" && tickedIds) return `/checkout?${PHOTOS_PARAMETER}=${tickedIds}`;
  const query = new URLSearchParams(location.search);
  query.set(RESUME_PARAMETER, reason);
  return `${location.pathname}?${query}`;
}

/** Where a guest lands once she has signed in. */
export function wayOnFor(reason: AccountReason): string {
  return withCoupon(pathFor(reason), readLandingCoupon());
}

/** So that a reload does not do it again. */
export function dropParameter(name: string): void {
  const url = new URL(location.href);
  url.searchParams.delete(name);
  history.replaceState(null, "", url);
}
