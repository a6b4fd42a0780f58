import { fileReply } from "@/lib/http/file-replies";
import { publicRoute } from "@/lib/http/route";
import { getSharedPicture } from "@/lib/use-cases/studio/get-shared-photo";

export const GET = publicRoute(async ({ request, params }) => {
  const reply = await fileReply(request, await getSharedPicture(params.token, params.side));
  reply.headers.set("X-Robots-Tag", "noindex, noimageindex");
  return reply;
});
