import { type NextRequest, NextResponse } from "next/server";
import { getSettings } from "@/lib/env";
import { isAllowedHost, WRONG_HOST_MESSAGE } from "@/lib/http/request-guards";
import { REQUESTED_PATH_HEADER } from "@/lib/http/requested-path";
import { contentSecurityPolicy } from "@/lib/http/security-headers";
import { randomToken } from "@/lib/runtime/secrets";

export function proxy(request: NextRequest): NextResponse {
  if (!isAllowedHost(request.headers)) return new NextResponse(WRONG_HOST_MESSAGE, { status: 403 });

  const headers = new Headers(request.headers);
  headers.set(REQUESTED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  // Hot reloading needs eval.
  const policy = contentSecurityPolicy(randomToken(), {
    allowsEval: process.env.NODE_ENV === "development",
  });
  headers.set("Content-Security-Policy", policy);

  const response = NextResponse.next({ request: { headers } });
  response.headers.set("Content-Security-Policy", policy);
  if (getSettings().appUrl.startsWith("https:"))
    response.headers.set("Strict-Transport-Security", "max-age=31536000");
  return response;
}

// The API checks the host itself: Next cuts the body of any request that passes here to 10 MB.
export const config = { matcher: "/((?!api/|_next/static/).*)" };
