import { sendBatchSchema } from "@/lib/domain/schemas/clients";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { sendClientBatch } from "@/lib/use-cases/admin/clients/send-batch";

export const POST = route({
  summary: "Hand a batch's photos to its client, and mail her a sign-in link",
  access: "admin",
  body: sendBatchSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => sendClientBatch(caller, params.id, body.expectedEmail),
});
