import { manyOutcomeReply } from "@/lib/domain/replies/many";
import { manySchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { actOnMany } from "@/lib/use-cases/act-on-many";
import { retryFailedRestoration } from "@/lib/use-cases/admin/restorations/manage-restoration";

export const maxDuration = 300;

export const POST = route({
  summary: "Queue many failed or declined restorations again",
  access: "admin",
  body: manySchema,
  reply: data(manyOutcomeReply),
  handle: ({ caller, body }) => actOnMany(body.ids, (id) => retryFailedRestoration(caller, id)),
});
