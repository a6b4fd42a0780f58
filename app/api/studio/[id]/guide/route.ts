import { studioReply } from "@/lib/domain/replies/studio";
import { fileSourceSchema } from "@/lib/domain/schemas/photos";
import { guestSenderOf } from "@/lib/http/guest-sender";
import { ARTIST_FILE_LIMIT } from "@/lib/http/read-request";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";
import { submitGuide } from "@/lib/use-cases/studio/submit-guide";
export const POST = route({
  summary: "Make a try at the Rebuilt version from a picture that was generated elsewhere",
  access: "guest",
  body: fileSourceSchema,
  fileLimit: ARTIST_FILE_LIMIT,
  reply: data(studioReply, 202),
  async handle({ caller, params, body, request }) {
    await submitGuide(caller.id, params.id, body, guestSenderOf(request, caller));
    return getStudio(caller, params.id);
  },
});
