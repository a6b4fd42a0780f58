import { NextRequest } from "next/server";
import { serveFunctions } from "@/inngest/serve-functions";
import { ShopError } from "@/lib/domain/errors";
import type { RouteHandler } from "@/lib/http/guarded";
import { readBytes } from "@/lib/http/read-request";
import { raw } from "@/lib/http/replies";
import { route } from "@/lib/http/route";

export const maxDuration = 300;

function inngestRoute(method: "GET" | "POST" | "PUT", purpose: string): RouteHandler {
  return route({
    summary: `For Inngest: ${purpose}`,
    access: "signed",
    reply: raw("application/json"),
    async handle({ request }) {
      const served = serveFunctions();
      if (!served) throw new ShopError("not_found", "This shop runs its jobs without Inngest.");
      // The SDK reads a body of any size before it checks the signature.
      const body = method === "GET" ? undefined : await readBytes(request);
      return served[method](
        new NextRequest(request.url, { method, headers: request.headers, body }),
        undefined,
      );
    },
  });
}

export const GET = inngestRoute("GET", "inspect the app");
export const POST = inngestRoute("POST", "run a step");
export const PUT = inngestRoute("PUT", "register the functions");
