import type { NextRequest } from "next/server";
import { serveFunctions } from "@/inngest/serve-functions";
import { ShopError } from "@/lib/domain/errors";
import { publicRoute, type RouteHandler } from "@/lib/http/route";

export const maxDuration = 300;

function inngestRoute(method: "GET" | "POST" | "PUT"): RouteHandler {
  return publicRoute(async ({ request }) => {
    const served = serveFunctions();
    if (!served) throw new ShopError("not_found", "This shop runs its jobs without Inngest.");
    return served[method](request as NextRequest, undefined);
  });
}

export const GET = inngestRoute("GET");
export const POST = inngestRoute("POST");
export const PUT = inngestRoute("PUT");
