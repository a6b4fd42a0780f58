import { supportRequestSchema } from "@/lib/domain/schemas/account";
import { identifyCallerOrGuest } from "@/lib/http/identify-caller";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { askSupport } from "@/lib/use-cases/shop/ask-support";

export const POST = route({
  summary: "Send a message to the shop",
  access: "public",
  body: supportRequestSchema,
  addressLimit: "supportByAddress",
  reply: DONE,
  handle: async ({ request, body }) =>
    askSupport(body, await identifyCallerOrGuest(request.headers)),
});
