import { route } from "@/lib/http/route";
import { unindexedFile } from "@/lib/http/unindexed-file";
import { getSharedPicture } from "@/lib/use-cases/studio/get-shared-photo";

export const GET = route({
  summary: "A shared photo's `before` or `after`",
  access: "signed",
  reply: unindexedFile("image/jpeg"),
  handle: ({ params }) => getSharedPicture(params.token, params.side),
});
