import { fileReply } from "@/lib/http/file-replies";
import { raw } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getLogo } from "@/lib/use-cases/shop/shop-pictures";

export const GET = route({
  summary: "The shop's present logo, as mail shows it",
  access: "public",
  reply: raw("image/png"),
  async handle({ request }) {
    const reply = await fileReply(request, await getLogo());
    reply.headers.set("Cache-Control", "public, max-age=3600");
    return reply;
  },
});
