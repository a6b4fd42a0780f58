import { isLoopbackHost } from "@/lib/domain/shop/hosts";
import { getSettings } from "@/lib/env";

export const WRONG_HOST_MESSAGE =
  "This shop is in local mode and answers only on this computer. Set APP_URL to run a live shop.";

function claimedHosts(headers: Headers): string[] {
  const forwarded = [...(headers.get("forwarded") ?? "").matchAll(/host="?([^";,]+)/gi)].map(
    (match) => match[1],
  );
  return [
    headers.get("host") ?? "",
    ...(headers.get("x-forwarded-host")?.split(",") ?? []),
    ...forwarded,
  ];
}

/** Local mode gives photos away for test payments, so a tunnel or a rebound name must not reach it. */
export function isAllowedHost(headers: Headers): boolean {
  return !getSettings().isLocal || claimedHosts(headers).every(isLoopbackHost);
}

/** A local shop answers on several loopback names, and cookies belong to the one in use. */
export function originOf(headers: Headers): string {
  const { isLocal, appUrl } = getSettings();
  return isLocal ? `http://${headers.get("host")}` : appUrl;
}

/** Browsers name the origin of every write. Programs that name none carry no ambient cookies. */
export function isCrossSiteWrite({ method, headers }: Request): boolean {
  if (method === "GET" || method === "HEAD" || headers.has("authorization")) return false;
  const origin = headers.get("origin");
  return origin !== null && origin !== originOf(headers);
}

/** The last entry, since the nearest proxy wrote it and the sender can invent the others. */
export function clientAddressOf({ headers }: Pick<Request, "headers">): string {
  return headers.get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "unknown";
}

export function usesSecureCookies(): boolean {
  return getSettings().appUrl.startsWith("https:");
}
