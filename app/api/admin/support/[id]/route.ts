import { supportDetailsReply } from "@/lib/domain/replies/support";
import { supportStatusSchema } from "@/lib/domain/schemas/support";
import { DONE, flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { setSupportStatus } from "@/lib/use-cases/admin/support/answer-request";
import { getSupportDetails } from "@/lib/use-cases/admin/support/find-requests";

export const GET = route({
  summary: "A support request, its answers, and the customer's orders and photos",
  access: "admin",
  reply: flat(supportDetailsReply),
  handle: ({ params }) => getSupportDetails(params.id),
});

export const PATCH = route({
  summary: "Close or reopen a support request",
  access: "admin",
  body: supportStatusSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => setSupportStatus(caller, params.id, body.status),
});
