import { manyOutcomeReply } from "@/lib/domain/replies/many";
import { manyAlbumSchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { fileMany } from "@/lib/use-cases/albums/change-many";

export const maxDuration = 300;

export const POST = route({
  summary: "Add many photos to the end of an album, as far as it has room",
  access: "user",
  body: manyAlbumSchema,
  reply: data(manyOutcomeReply),
  handle: ({ caller, body }) => fileMany(caller.id, body.ids, body.albumId),
});
