import { z } from "zod";
import { albumReply, albumSummaryReply } from "@/lib/domain/replies/albums";
import { albumsQuerySchema, albumTitleSchema } from "@/lib/domain/schemas/albums";
import { route } from "@/lib/http/route";
import { data } from "@/lib/http/replies";
import { createAlbum } from "@/lib/use-cases/albums/change-album";
import { getAlbum, listAlbums } from "@/lib/use-cases/albums/get-albums";

export const GET = route({
  summary: "The caller's albums, in her order",
  access: "user",
  query: albumsQuerySchema,
  reply: data(z.array(albumSummaryReply)),
  handle: ({ caller, query }) => listAlbums(caller, query.photoId),
});

export const POST = route({
  summary: "Start an album",
  access: "user",
  body: albumTitleSchema,
  reply: data(albumReply, 201),
  handle: async ({ caller, body }) => getAlbum(caller, await createAlbum(caller, body.title)),
});
