import { albumReply } from "@/lib/domain/replies/albums";
import { albumChangeSchema } from "@/lib/domain/schemas/albums";
import { route } from "@/lib/http/route";
import { data, DONE } from "@/lib/http/replies";
import { changeAlbum, deleteAlbum } from "@/lib/use-cases/albums/change-album";
import { getAlbum } from "@/lib/use-cases/albums/get-albums";

export const GET = route({
  summary: "An album with its photos, link and waiting suggestions",
  access: "user",
  reply: data(albumReply),
  handle: ({ caller, params }) => getAlbum(caller, params.id),
});

export const PATCH = route({
  summary: "Rename an album, move it to a `place` from 1, or change what its link allows",
  access: "user",
  body: albumChangeSchema,
  reply: data(albumReply),
  async handle({ caller, params, body }) {
    await changeAlbum(caller.id, params.id, body);
    return getAlbum(caller, params.id);
  },
});

export const DELETE = route({
  summary: "Delete an album and its link. Its photos stay",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => deleteAlbum(caller.id, params.id),
});
