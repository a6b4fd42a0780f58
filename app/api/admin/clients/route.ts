import { clientBatchListReply, clientBatchReply } from "@/lib/domain/replies/clients";
import { clientBatchesQuerySchema, newClientBatchSchema } from "@/lib/domain/schemas/clients";
import { data, flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { listClientBatches } from "@/lib/use-cases/admin/clients/get-batches";
import { startClientBatch } from "@/lib/use-cases/admin/clients/manage-batch";

export const GET = route({
  summary: "Clients' batches, newest first",
  access: "admin",
  query: clientBatchesQuerySchema,
  reply: flat(clientBatchListReply),
  handle: ({ query }) => listClientBatches(query),
});

export const POST = route({
  summary: "Start a batch for a client. Upload to it with `clientBatchId`",
  access: "admin",
  body: newClientBatchSchema,
  reply: data(clientBatchReply, 201),
  handle: ({ caller, body }) => startClientBatch(caller, body),
});
