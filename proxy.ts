import { type NextRequest, NextResponse } from "next/server";
import { isAllowedHost, WRONG_HOST_MESSAGE } from "@/lib/http/request-guards";
import { REQUESTED_PATH_HEADER } from "@/lib/http/requested-path";

export function proxy(request: NextRequest): NextResponse {
  if (!isAllowedHost(request.headers)) return new NextResponse(WRONG_HOST_MESSAGE, { status: 403 });

  const headers = new Headers(request.headers);
  headers.set(REQUESTED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({ request: { headers } });
}

// The API checks the host itself: Next cuts the body of any request that passes here to 10 MB.
export const config = { matcher: "/((?!api/|_next/static/).*)" };
