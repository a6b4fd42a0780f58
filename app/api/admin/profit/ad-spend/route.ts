import { adSpendSchema } from "@/lib/domain/schemas/money";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { enterAdSpend } from "@/lib/use-cases/admin/money/edit-costs";

export const PUT = route({
  summary: "Set a campaign's ad spend for a month. Zero removes it",
  access: "admin",
  body: adSpendSchema,
  reply: DONE,
  handle: ({ caller, body }) => enterAdSpend(caller, body),
});
