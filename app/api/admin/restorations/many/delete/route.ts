import { manyOutcomeReply } from "@/lib/domain/replies/many";
import { manySchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { actOnMany } from "@/lib/use-cases/act-on-many";
import { deleteAnyPhoto } from "@/lib/use-cases/admin/restorations/manage-restoration";

export const maxDuration = 300;

export const POST = route({
  summary: "Delete many restorations of any customer, and their files",
  access: "admin",
  body: manySchema,
  reply: data(manyOutcomeReply),
  handle: ({ caller, body }) => actOnMany(body.ids, (id) => deleteAnyPhoto(caller, id)),
});
