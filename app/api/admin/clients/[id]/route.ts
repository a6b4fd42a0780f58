import { clientBatchDetailsReply } from "@/lib/domain/replies/clients";
import { data, DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getClientBatchDetails } from "@/lib/use-cases/admin/clients/get-batches";
import { deleteClientBatch } from "@/lib/use-cases/admin/clients/manage-batch";

export const GET = route({
  summary: "A client's batch, with its photos and payments",
  access: "admin",
  reply: data(clientBatchDetailsReply),
  handle: ({ params }) => getClientBatchDetails(params.id),
});

export const DELETE = route({
  summary: "Delete an unsent batch. Its photos stay with the admin",
  access: "admin",
  reply: DONE,
  handle: ({ caller, params }) => deleteClientBatch(caller, params.id),
});
