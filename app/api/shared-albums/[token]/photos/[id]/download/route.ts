import { sharedDownloadSchema } from "@/lib/domain/schemas/albums";
import { route } from "@/lib/http/route";
import { unindexedFile } from "@/lib/http/unindexed-file";
import { getAlbumDownload } from "@/lib/use-cases/albums/shared-album";

// A download waits for its full-size picture.
export const maxDuration = 300;

export const GET = route({
  summary: "A shared photo at full size, if the owner allows downloads",
  access: "signed",
  query: sharedDownloadSchema,
  reply: unindexedFile(),
  handle: async ({ params, query }) => ({
    ...(await getAlbumDownload(params.token, params.id, query.format)),
    isDownload: true,
  }),
});
