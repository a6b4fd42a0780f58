import { manyOutcomeReply } from "@/lib/domain/replies/many";
import { manyHandOffSchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { actOnMany } from "@/lib/use-cases/act-on-many";
import { handToArtist } from "@/lib/use-cases/studio/hand-to-artist";

export const maxDuration = 300;

export const POST = route({
  summary: "Make an artist's job from each of many AI results, with one note",
  access: "user",
  body: manyHandOffSchema,
  reply: data(manyOutcomeReply),
  handle: ({ caller, body }) =>
    actOnMany(body.ids, (id) => handToArtist(caller, id, { note: body.note })),
});
