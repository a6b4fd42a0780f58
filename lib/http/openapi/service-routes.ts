import { z } from "zod";
import { supportRequestSchema } from "@/lib/domain/schemas/account";
import { printOrderReply } from "./reply-schemas";
import { dataReply, doneReply, type RouteCatalogue } from "./route-description";

export const SERVICE_ROUTES: RouteCatalogue = {
  "GET /health": {
    summary: "200 when the shop is ready",
    access: "public",
    reply: dataReply(z.object({ status: z.literal("ok") })),
  },
  "GET /openapi.json": {
    summary: "This document",
    access: "public",
    reply: z.object({ openapi: z.string() }),
  },
  "POST /support": {
    summary: "Send a message to the shop",
    access: "public",
    body: supportRequestSchema,
    reply: doneReply,
  },
  "POST /payments/webhook": {
    summary: "Stripe's signed events",
    access: "signed",
    reply: doneReply,
  },
  "GET /inngest": { summary: "For Inngest: inspect the app", access: "signed", reply: z.unknown() },
  "PUT /inngest": {
    summary: "For Inngest: register the functions",
    access: "signed",
    reply: z.unknown(),
  },
  "POST /inngest": { summary: "For Inngest: run a step", access: "signed", reply: z.unknown() },
  "POST /prints/{id}/{secret}": {
    summary: "The lab's callback, taken as a hint to read the order again",
    access: "signed",
    reply: doneReply,
  },
  "GET /prints/{id}/{secret}/{file}": {
    summary: "A print file, until its order has shipped",
    access: "signed",
    reply: "image/jpeg",
  },
  "GET /admin/test-lab": {
    summary: "The test lab's orders, in local mode only",
    access: "admin",
    reply: dataReply(z.array(printOrderReply)),
  },
  "POST /admin/test-lab/{id}/advance": {
    summary: "Move a test lab order one stage on",
    access: "admin",
    reply: doneReply,
  },
};
