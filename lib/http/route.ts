import { z } from "zod";
import { isShopError, ShopError } from "@/lib/domain/errors";
import { canDoArtistWork } from "@/lib/domain/users";
import { logError, withoutQueryParameters, withRequestId } from "@/lib/runtime/log";
import { withRequestScope } from "@/lib/runtime/request-scope";
import { stopping } from "@/lib/runtime/stopping";
import type { Caller } from "@/lib/use-cases/users/logins";
import { identifyCaller } from "./identify-caller";
import { isAllowedHost, isCrossSiteWrite, WRONG_HOST_MESSAGE } from "./request-guards";

type Params = Record<string, string>;

export interface PublicContext {
  request: Request;
  /** A parameter named `id` is known to be a UUID. */
  params: Params;
}

export interface UserContext extends PublicContext {
  caller: Caller;
}

type Handler<Context> = (context: Context) => Promise<Response>;
export type RouteHandler = (
  request: Request,
  segment: { params: Promise<unknown> },
) => Promise<Response>;

export function ok(data?: unknown, status = 200): Response {
  return Response.json({ success: true, data }, { status });
}

/** For the replies whose fields stand at the top, not under `data`. */
export function flatReply(fields: object, status = 200): Response {
  return Response.json({ success: true, ...fields }, { status });
}

function errorReply(thrown: unknown): Response {
  const error = withoutQueryParameters(thrown);
  const known = isShopError(error) ? error : new ShopError("server_error", "Server error occurred");
  if (known.status >= 500) logError("A request failed", error);
  const { code, message, status, retryAfterSeconds } = known;
  const headers = retryAfterSeconds ? { "Retry-After": String(retryAfterSeconds) } : undefined;
  return Response.json({ success: false, code, message }, { status, headers });
}

function checkId<Context extends PublicContext>(context: Context): Context {
  const { id } = context.params;
  if (id === undefined) return context;
  if (!z.guid().safeParse(id).success)
    throw new ShopError("not_found", "Nothing was found with that id");
  return { ...context, params: { ...context.params, id: id.toLowerCase() } };
}

async function answer(handle: Handler<PublicContext>, context: PublicContext): Promise<Response> {
  const { request } = context;
  try {
    if (!isAllowedHost(request.headers)) throw new ShopError("forbidden", WRONG_HOST_MESSAGE);
    if (isCrossSiteWrite(request))
      throw new ShopError("forbidden", "Requests from other sites are refused.");
    return await withRequestScope(() => handle(context));
  } catch (error) {
    return errorReply(error);
  }
}

function guarded(handle: Handler<PublicContext>): RouteHandler {
  return async (request, segment) => {
    const requestId = crypto.randomUUID();
    const params = ((await segment.params) ?? {}) as Params;
    const reply = await withRequestId(requestId, () => answer(handle, { request, params }));

    // A copy, since the headers of a redirect cannot be changed.
    const response = new Response(reply.body, reply);
    response.headers.set("X-Request-Id", requestId);
    if (!response.headers.has("Cache-Control"))
      response.headers.set("Cache-Control", "private, no-store");
    // The server cannot close while a browser keeps its connection busy.
    if (stopping.aborted) response.headers.set("Connection", "close");
    return response;
  };
}

export function publicRoute(handle: Handler<PublicContext>): RouteHandler {
  return guarded((context) => handle(checkId(context)));
}

function signedInRoute(
  isAllowed: (caller: Caller) => boolean,
  handle: Handler<UserContext>,
): RouteHandler {
  return guarded(async (context) => {
    const caller = await identifyCaller(context.request.headers);
    if (!caller) throw new ShopError("unauthenticated", "Please sign in to continue");
    if (!isAllowed(caller))
      throw new ShopError("forbidden", "Your account does not have access to this");
    return handle(checkId({ ...context, caller }));
  });
}

export function userRoute(handle: Handler<UserContext>): RouteHandler {
  return signedInRoute(() => true, handle);
}

export function adminRoute(handle: Handler<UserContext>): RouteHandler {
  return signedInRoute((caller) => caller.role === "admin", handle);
}

export function artistRoute(handle: Handler<UserContext>): RouteHandler {
  return signedInRoute((caller) => canDoArtistWork(caller.role), handle);
}
