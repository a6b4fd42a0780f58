import { sharedAlbumReply } from "@/lib/domain/replies/albums";
import { route } from "@/lib/http/route";
import { data } from "@/lib/http/replies";
import { getSharedAlbum } from "@/lib/use-cases/albums/shared-album";

export const GET = route({
  summary: "A shared album's paid photos and their captions",
  access: "signed",
  reply: data(sharedAlbumReply),
  handle: ({ params }) => getSharedAlbum(params.token),
});
