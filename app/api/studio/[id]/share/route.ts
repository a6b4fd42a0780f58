import { studioReply } from "@/lib/domain/replies/studio";
import { shareSchema } from "@/lib/domain/schemas/studio";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";
import { revokeShareLink, sharePhoto } from "@/lib/use-cases/studio/share-links";

export const PUT = route({
  summary: "Make a paid photo's share link, or change the option it shows",
  access: "user",
  body: shareSchema,
  reply: data(studioReply),
  async handle({ caller, params, body }) {
    await sharePhoto(caller.id, params.id, body.option);
    return getStudio(caller, params.id);
  },
});

export const DELETE = route({
  summary: "Turn the share link off",
  access: "user",
  reply: data(studioReply),
  async handle({ caller, params }) {
    await revokeShareLink(caller.id, params.id);
    return getStudio(caller, params.id);
  },
});
