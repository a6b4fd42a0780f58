import { MISSING_FILES } from "@/lib/domain/photos/archives";
import type { ErrorCode } from "@/lib/domain/errors";
import type { AccountReason } from "@/lib/domain/users/guests";
import { loginPathFor, registerPathFor, withCoupon } from "@/lib/domain/users/return-path";
import { SECOND } from "@/lib/domain/time";
import type { Address, Call, DataOf, Endpoint, ReplyOf, RequestOf } from "./endpoints";
import { loadDocument } from "@/lib/client/guards/guard-entry";
import { readLandingCoupon } from "@/lib/client/marketing/landing-tracking";
import { dropLayers, hasUnsavedWork } from "@/lib/client/guards/layers";
import { offerSignIn } from "@/lib/client/account/sign-in-offer";

export const NETWORK_ERROR = "Network error - please check your connection";
const SIGNED_OUT = "You were signed out. Once you have signed in again, please try once more.";
const REQUEST_TIMEOUT = 30 * SECOND;
/** Well under the 30 or 60 seconds after which proxies give up on a silent request. */
const DOWNLOAD_WAIT_SECONDS = 20;

export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    message: string,
    /** 0 when no answer came. */
    readonly status: number,
    readonly code?: ErrorCode,
  ) {
    super(message);
  }
}

/** The server understood and said no, so asking again unchanged is pointless. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof ApiError && error.code !== undefined && codes.includes(error.code);
}

/** For a removal. What is gone already, after a lost reply or from another device, is as good as removed. */
export function unlessGone(error: unknown): void {
  if (!hasCode(error, "not_found")) throw error;
}

/** A full page load, for when the signed-in user has changed and nothing cached may stay. */
export function reloadAt(path: string): void {
  dropLayers();
  loadDocument(path);
}

/** As `reloadAt`, in place of a sign-in page, from which Back would only be sent here again. */
export function leaveSignInFor(path: string): void {
  dropLayers();
  loadDocument(path, { replacesPage: true });
}

/** Sends a guest to register or sign in, and from there back to this page. */
export function askForAccount(reason: AccountReason): void {
  loadDocument(
    registerPathFor(withCoupon(location.pathname + location.search, readLandingCoupon()), reason),
  );
}

let hasLoginEnded = false;

/** The login has ended, and the sign-in page is on its way. */
export function isSigningInAgain(): boolean {
  return hasLoginEnded;
}

function failToConnect(): never {
  throw new ApiError(NETWORK_ERROR, 0);
}

function fail(
  response: Response,
  reply: { code?: ErrorCode; message?: string } | null,
  { isRead = false } = {},
): never {
  // The landing page has the form already, and would only load itself again and again.
  if (reply?.code === "unauthenticated" && location.pathname !== "/login") {
    if (hasUnsavedWork()) {
      offerSignIn({ isRead });
      throw new ApiError(SIGNED_OUT, response.status, reply.code);
    }
    hasLoginEnded = true;
    loadDocument(loginPathFor(location.pathname + location.search, { hasEnded: true }));
  }
  throw new ApiError(reply?.message ?? "Server error occurred", response.status, reply?.code);
}

export function apiUrl<Name extends Endpoint>(endpoint: Name, address: Address<Name>): string {
  const parts: Record<string, unknown> = address;
  const [, template] = endpoint.split(" ");
  const path = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(String(parts[name])));
  const given =
    address.query instanceof URLSearchParams
      ? [...address.query]
      : Object.entries(address.query ?? {});
  const query = String(
    new URLSearchParams(given.filter(([, value]) => value !== undefined) as string[][]),
  );
  return `/api${path}${query && `?${query}`}`;
}

/** Gives the whole reply. Most callers want only its `data`, which `api` gives. */
export async function callApi<Name extends Endpoint>(
  ...[endpoint, given]: Call<Name>
): Promise<ReplyOf<Name>> {
  const request = (given ?? {}) as RequestOf<Name>;
  const { body, timeout = REQUEST_TIMEOUT } = request as { body?: object; timeout?: number };
  const [method] = endpoint.split(" ");
  const response = await fetch(apiUrl(endpoint, request), {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  }).catch(failToConnect);

  const reply = await response.json().catch(() => null);
  if (!response.ok || !reply) return fail(response, reply, { isRead: method === "GET" });

  hasLoginEnded = false;
  return reply;
}

function withParameter(url: string, parameter: string): string {
  return `${url}${url.includes("?") ? "&" : "?"}${parameter}`;
}

/**
 * Throws what `callApi` would if the file is not to be had, and reads none of it if it is. Gives
 * the address that now answers at once, and how many files a ZIP will lack.
 */
export async function checkDownload(url: string): Promise<{ url: string; missingCount: number }> {
  const again = withParameter(url, "again=true");
  for (let asked = url; ; asked = again) {
    const response = await fetch(withParameter(asked, `wait=${DOWNLOAD_WAIT_SECONDS}`)).catch(
      failToConnect,
    );
    if (response.ok) {
      await response.body?.cancel();
      const missingCount = Number(response.headers.get(MISSING_FILES.header));
      return { url: missingCount > 0 ? again : url, missingCount };
    }
    const pause = response.status === 409 && Number(response.headers.get("Retry-After"));
    if (!pause) fail(response, await response.json().catch(() => null));
    await new Promise((resolve) => setTimeout(resolve, pause * SECOND));
  }
}

export async function api<Name extends Endpoint>(...call: Call<Name>): Promise<DataOf<Name>> {
  return ((await callApi<Name>(...call)) as { data: DataOf<Name> }).data;
}
