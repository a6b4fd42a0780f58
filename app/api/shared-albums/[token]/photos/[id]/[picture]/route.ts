import { route } from "@/lib/http/route";
import { unindexedFile } from "@/lib/http/unindexed-file";
import { getAlbumPicture } from "@/lib/use-cases/albums/shared-album";

export const GET = route({
  summary: "A shared photo's `before`, `after`, `thumb` or `back`",
  access: "signed",
  reply: unindexedFile("image/jpeg"),
  handle: ({ params }) => getAlbumPicture(params.token, params.id, params.picture),
});
