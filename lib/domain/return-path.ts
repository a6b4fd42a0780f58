import { pickTracking, TRACKING_PARAMETERS } from "./tracking";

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

/** The login address for a visitor who asked for a guarded page. Ad parameters travel along. */
export function loginPathFor(requested: string): string {
  const url = new URL(safeReturnPath(requested), PLACEHOLDER_ORIGIN);
  const query = new URLSearchParams(pickTracking(url.searchParams));
  for (const name of TRACKING_PARAMETERS) url.searchParams.delete(name);

  const next = url.pathname + url.search;
  if (next !== "/") query.set("next", next);
  return query.size > 0 ? `/login?${query}` : "/login";
}
