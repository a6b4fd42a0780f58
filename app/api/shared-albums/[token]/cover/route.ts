import { route } from "@/lib/http/route";
import { unindexedFile } from "@/lib/http/unindexed-file";
import { getAlbumCover } from "@/lib/use-cases/albums/shared-album";

export const GET = route({
  summary: "The picture for a link preview, if the owner allows one",
  access: "signed",
  reply: unindexedFile("image/jpeg"),
  handle: ({ params }) => getAlbumCover(params.token),
});
