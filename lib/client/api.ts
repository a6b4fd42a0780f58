import type { ErrorCode } from "@/lib/domain/errors";
import { loginPathFor } from "@/lib/domain/return-path";
import { SECOND } from "@/lib/domain/time";

export const NETWORK_ERROR = "Network error - please check your connection";
const REQUEST_TIMEOUT = 30 * SECOND;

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

/** A full page load, for when the signed-in user has changed and nothing cached may stay. */
export function reloadAt(path: string): void {
  window.location.assign(path);
}

function failToConnect(): never {
  throw new ApiError(NETWORK_ERROR, 0);
}

function fail(response: Response, reply: { code?: ErrorCode; message?: string } | null): never {
  if (reply?.code === "unauthenticated")
    reloadAt(loginPathFor(location.pathname + location.search));
  throw new ApiError(reply?.message ?? "Server error occurred", response.status, reply?.code);
}

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Gives the whole reply. Most callers want only its `data`, which `api` gives. */
export async function callApi<Reply>(
  method: Method,
  path: string,
  body?: object,
  timeout = REQUEST_TIMEOUT,
): Promise<Reply> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  }).catch(failToConnect);

  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  return fail(response, reply);
}

/** Throws what `callApi` would if the file is not to be had, and reads none of it if it is. */
export async function checkDownload(url: string): Promise<void> {
  const response = await fetch(url).catch(failToConnect);
  if (response.ok) return response.body?.cancel();
  fail(response, await response.json().catch(() => null));
}

export async function api<Data = void>(...request: Parameters<typeof callApi>): Promise<Data> {
  return (await callApi<{ data: Data }>(...request)).data;
}
