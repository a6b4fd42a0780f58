import { restorationReply } from "@/lib/domain/replies/photos";
import { fileSourceSchema } from "@/lib/domain/schemas/photos";
import { ARTIST_FILE_LIMIT } from "@/lib/http/read-request";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { uploadHumanResult } from "@/lib/use-cases/artist/deliver-result";
import { getPhoto } from "@/lib/use-cases/photos/get-photos";

export const POST = route({
  summary: "Complete a human restoration with the artist's file",
  access: "admin",
  body: fileSourceSchema,
  fileLimit: ARTIST_FILE_LIMIT,
  reply: data(restorationReply),
  async handle({ caller, params, body }) {
    await uploadHumanResult(caller, params.id, body);
    return getPhoto(caller, params.id);
  },
});
