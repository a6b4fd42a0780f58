import { costEstimatesSchema } from "@/lib/domain/schemas/money";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { changeEstimates } from "@/lib/use-cases/admin/money/edit-costs";

export const PUT = route({
  summary: "Replace the cost estimates",
  access: "admin",
  body: costEstimatesSchema,
  reply: DONE,
  handle: ({ caller, body }) => changeEstimates(caller, body),
});
