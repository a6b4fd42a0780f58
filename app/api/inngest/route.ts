import { NextRequest } from "next/server";
import { serveFunctions } from "@/inngest/serve-functions";
import { ShopError } from "@/lib/domain/errors";
import { readBytes } from "@/lib/http/read-request";
import { publicRoute, type RouteHandler } from "@/lib/http/route";

export const maxDuration = 300;

function inngestRoute(method: "GET" | "POST" | "PUT"): RouteHandler {
  return publicRoute(async ({ request }) => {
    const served = serveFunctions();
    if (!served) throw new ShopError("not_found", "This shop runs its jobs without Inngest.");
    // The SDK reads a body of any size before it checks the signature.
    const body = method === "GET" ? undefined : await readBytes(request);
    return served[method](
      new NextRequest(request.url, { method, headers: request.headers, body }),
      undefined,
    );
  });
}

export const GET = inngestRoute("GET");
export const POST = inngestRoute("POST");
export const PUT = inngestRoute("PUT");
