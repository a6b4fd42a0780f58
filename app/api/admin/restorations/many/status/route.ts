import { manyOutcomeReply } from "@/lib/domain/replies/many";
import { photoStatusSchema } from "@/lib/domain/schemas/admin";
import { manySchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { setManyStatuses } from "@/lib/use-cases/admin/restorations/set-many-statuses";

export const maxDuration = 300;

export const POST = route({
  summary: "Give many restorations one status",
  access: "admin",
  body: manySchema.extend(photoStatusSchema.shape),
  reply: data(manyOutcomeReply),
  handle: ({ caller, body }) => setManyStatuses(caller, body.ids, body),
});
