import { albumReply } from "@/lib/domain/replies/albums";
import { photoPlaceSchema } from "@/lib/domain/schemas/albums";
import { route } from "@/lib/http/route";
import { data } from "@/lib/http/replies";
import { moveInAlbum, removeFromAlbum } from "@/lib/use-cases/albums/album-photos";
import { getAlbum } from "@/lib/use-cases/albums/get-albums";

export const PATCH = route({
  summary: "Move a photo to a `place` from 1. The first is the cover",
  access: "user",
  body: photoPlaceSchema,
  reply: data(albumReply),
  async handle({ caller, params, body }) {
    await moveInAlbum(caller.id, params.id, params.photoId, body.place);
    return getAlbum(caller, params.id);
  },
});

export const DELETE = route({
  summary: "Take a photo out of an album",
  access: "user",
  reply: data(albumReply),
  async handle({ caller, params }) {
    await removeFromAlbum(caller.id, params.id, params.photoId);
    return getAlbum(caller, params.id);
  },
});
