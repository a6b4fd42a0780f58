import { supportRequestSchema } from "@/lib/domain/schemas/account";
import { identifyCallerOrGuest } from "@/lib/http/identify-caller";
import { DONE } from "@/lib/http/replies";
import { clientAddressOf } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { askSupport } from "@/lib/use-cases/shop/ask-support";

export const POST = route({
  summary: "Send a message to the shop",
  access: "public",
  body: supportRequestSchema,
  reply: DONE,
  async handle({ request, body }) {
    await countAttempt("supportByAddress", clientAddressOf(request));
    await askSupport(body, await identifyCallerOrGuest(request.headers));
  },
});
