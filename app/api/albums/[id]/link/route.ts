import { albumReply } from "@/lib/domain/replies/albums";
import { route } from "@/lib/http/route";
import { data } from "@/lib/http/replies";
import { revokeAlbumLink, shareAlbum } from "@/lib/use-cases/albums/change-album";
import { getAlbum } from "@/lib/use-cases/albums/get-albums";

export const PUT = route({
  summary: "Make the album's link, unless it has one",
  access: "user",
  reply: data(albumReply),
  async handle({ caller, params }) {
    await shareAlbum(caller.id, params.id);
    return getAlbum(caller, params.id);
  },
});

export const DELETE = route({
  summary: "Turn the album's link off for good",
  access: "user",
  reply: data(albumReply),
  async handle({ caller, params }) {
    await revokeAlbumLink(caller.id, params.id);
    return getAlbum(caller, params.id);
  },
});
