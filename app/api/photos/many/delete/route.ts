import { manyOutcomeReply } from "@/lib/domain/replies/many";
import { manySchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { actOnMany } from "@/lib/use-cases/act-on-many";
import { deleteOwnPhoto } from "@/lib/use-cases/photos/delete-photo";

export const maxDuration = 300;

export const POST = route({
  summary: "Delete many restorations and their files",
  access: "guest",
  body: manySchema,
  reply: data(manyOutcomeReply),
  handle: ({ caller, body }) => actOnMany(body.ids, (id) => deleteOwnPhoto(caller.id, id)),
});
