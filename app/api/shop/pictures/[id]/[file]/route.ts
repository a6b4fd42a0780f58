import { fileReply } from "@/lib/http/file-replies";
import { raw } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getShopPicture } from "@/lib/use-cases/shop/shop-pictures";

export const GET = route({
  summary: "A picture of the shop's logo or of one of its examples",
  access: "public",
  reply: raw("image/*"),
  async handle({ request, params }) {
    const reply = await fileReply(request, await getShopPicture(params.id, params.file));
    // A new picture has a new id. One that is removed lingers no longer than this.
    reply.headers.set("Cache-Control", "public, max-age=86400");
    return reply;
  },
});
