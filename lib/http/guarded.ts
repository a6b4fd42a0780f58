import { isShopError, ShopError } from "@/lib/domain/errors";
import { logError, withoutQueryParameters, withRequestId } from "@/lib/runtime/log";
import { withRequestScope } from "@/lib/runtime/request-scope";
import { stopping } from "@/lib/runtime/stopping";
import { isAllowedHost, isCrossSiteWrite, WRONG_HOST_MESSAGE } from "./request-guards";

export type RouteHandler = (
  request: Request,
  segment: { params: Promise<unknown> },
) => Promise<Response>;

export type Params = Record<string, string>;

type Answerer = (request: Request, params: Params) => Promise<Response>;

function errorReply(thrown: unknown): Response {
  const error = withoutQueryParameters(thrown);
  const known = isShopError(error) ? error : new ShopError("server_error", "Server error occurred");
  if (known.status >= 500) logError("A request failed", error);
  const { code, message, status, retryAfterSeconds } = known;
  const headers = retryAfterSeconds ? { "Retry-After": String(retryAfterSeconds) } : undefined;
  return Response.json({ success: false, code, message }, { status, headers });
}

async function answerOrRefuse(
  answer: Answerer,
  request: Request,
  params: Params,
): Promise<Response> {
  try {
    if (!isAllowedHost(request.headers)) throw new ShopError("forbidden", WRONG_HOST_MESSAGE);
    if (isCrossSiteWrite(request))
      throw new ShopError("forbidden", "Requests from other sites are refused.");
    return await withRequestScope(() => answer(request, params));
  } catch (error) {
    return errorReply(error);
  }
}

/** What every request gets: the checks of host and origin, an id, and errors in one shape. */
export function guarded(answer: Answerer): RouteHandler {
  return async (request, segment) => {
    const requestId = crypto.randomUUID();
    const params = ((await segment.params) ?? {}) as Params;
    const reply = await withRequestId(requestId, () => answerOrRefuse(answer, request, params));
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
