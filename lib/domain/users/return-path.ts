import type { AccountReason } from "./guests";
import { pickTracking, TRACKING_PARAMETERS } from "@/lib/domain/marketing/tracking";

const PLACEHOLDER_ORIGIN = "http://shop.invalid";

/** Where to go after signing in: always a path on this site, whatever was asked for. */
export function safeReturnPath(requested: string | null | undefined): string {
  if (!requested?.startsWith("/")) return "/";
  try {
    const url = new URL(requested, PLACEHOLDER_ORIGIN);
    const staysHere = url.origin === PLACEHOLDER_ORIGIN && !url.pathname.startsWith("//");
    return staysHere ? url.pathname + url.search : "/";
  } catch {
    return "/";
  }
}

/** For a mailed link, which anyone can have sent. An API route could lead on to another site. */
export function safePagePath(requested: string | null | undefined): string {
  const path = safeReturnPath(requested);
  return /^\/api\b|^[^?]*%/i.test(path) ? "/" : path;
}

/** The same path, with the coupon of the link by which the visitor came. */
export function withCoupon(path: string, coupon: string | null | undefined): string {
  const url = new URL(path, PLACEHOLDER_ORIGIN);
  if (coupon && !url.searchParams.has("coupon")) url.searchParams.set("coupon", coupon);
  return url.pathname + url.search;
}

export function couponIn(path: string): string | null {
  return new URL(path, PLACEHOLDER_ORIGIN).searchParams.get("coupon");
}

/** Whether a path leads to something of her own. The wizard's first step is everyone's front door. */
export function isOwnPlace(path: string): boolean {
  const { pathname, searchParams } = new URL(path, PLACEHOLDER_ORIGIN);
  return pathname !== "/" || searchParams.has("step") || searchParams.has("restorationId");
}

export function withReturnPath(page: string, next: string): string {
  return next === "/" ? page : `${page}?${new URLSearchParams({ next })}`;
}

/** Where a guest makes an account, and from where she returns to `requested`. */
export function registerPathFor(requested: string, reason: AccountReason): string {
  const query = new URLSearchParams({ next: safeReturnPath(requested), reason });
  return `/register?${query}`;
}

/** The login address for a visitor who asked for a guarded page. Ad parameters travel along. */
export function loginPathFor(requested: string, { hasEnded = false } = {}): string {
  const url = new URL(safeReturnPath(requested), PLACEHOLDER_ORIGIN);
  const query = new URLSearchParams(pickTracking(url.searchParams));
  for (const name of TRACKING_PARAMETERS) url.searchParams.delete(name);

  // It stays in the way back too, for someone who signs in before the scripts have seen it.
  const coupon = url.searchParams.get("coupon");
  if (coupon) query.set("coupon", coupon);

  const next = url.pathname + url.search;
  if (next !== "/") query.set("next", next);
  if (hasEnded) query.set("ended", "true");
  return query.size > 0 ? `/login?${query}` : "/login";
}

/**
 * "/" sends anyone without an account on to "/login". A link must not take that detour: the redirect
 * would overwrite the page that she has meanwhile gone back to.
 */
export function startPathFor(user: object | null | undefined): string {
  return user ? "/" : "/login";
}
