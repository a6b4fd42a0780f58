import type { NextRequest } from "next/server";
import { handlers } from "@/lib/http/next-auth";
import { originOf } from "@/lib/http/request-guards";
import { publicRoute } from "@/lib/http/route";

/** Next rewrites 127.0.0.1 to localhost, which would send Google's answer to a host without our cookies. */
function withRealOrigin(request: Request): NextRequest {
  const { pathname, search } = new URL(request.url);
  const nextUrl = new URL(originOf(request.headers) + pathname + search);
  return Object.assign(new Request(nextUrl, request), { nextUrl }) as unknown as NextRequest;
}

// Only Google's answer comes here. Every write has a route of our own.
export const GET = publicRoute(({ request }) => handlers.GET(withRealOrigin(request)));
