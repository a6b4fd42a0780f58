import { albumReply } from "@/lib/domain/replies/albums";
import { albumPhotosSchema } from "@/lib/domain/schemas/albums";
import { route } from "@/lib/http/route";
import { data } from "@/lib/http/replies";
import { addToAlbum } from "@/lib/use-cases/albums/album-photos";
import { getAlbum } from "@/lib/use-cases/albums/get-albums";

export const POST = route({
  summary: "Add photos to the end of an album",
  access: "user",
  body: albumPhotosSchema,
  reply: data(albumReply),
  async handle({ caller, params, body }) {
    await addToAlbum(caller.id, params.id, body.photoIds);
    return getAlbum(caller, params.id);
  },
});
