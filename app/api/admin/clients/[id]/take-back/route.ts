import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { takeClientBatchBack } from "@/lib/use-cases/admin/clients/manage-batch";

export const POST = route({
  summary: "Take an unpaid batch back, and end its links",
  access: "admin",
  reply: DONE,
  handle: ({ caller, params }) => takeClientBatchBack(caller, params.id),
});
