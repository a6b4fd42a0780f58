import { fileReply } from "@/lib/http/file-replies";
import { raw } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getSharedPicture } from "@/lib/use-cases/studio/get-shared-photo";

export const GET = route({
  summary: "A shared photo's `before` or `after`",
  access: "signed",
  reply: raw("image/jpeg"),
  async handle({ request, params }) {
    const reply = await fileReply(request, await getSharedPicture(params.token, params.side));
    reply.headers.set("X-Robots-Tag", "noindex, noimageindex");
    return reply;
  },
});
