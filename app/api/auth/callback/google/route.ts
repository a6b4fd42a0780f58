import type { NextRequest } from "next/server";
import { handlers } from "@/lib/http/next-auth";
import { raw } from "@/lib/http/replies";
import { originOf } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";

/** Next rewrites 127.0.0.1 to localhost, which would send Google's answer to a host without our cookies. */
function withRealOrigin(request: Request): NextRequest {
  const { pathname, search } = new URL(request.url);
  const nextUrl = new URL(originOf(request.headers) + pathname + search);
  return Object.assign(new Request(nextUrl, request), { nextUrl }) as unknown as NextRequest;
}

// The only request that next-auth answers itself.
export const GET = route({
  summary: "Where Google sends the browser back",
  access: "signed",
  reply: raw(null, 302),
  handle: ({ request }) => handlers.GET(withRealOrigin(request)),
});
