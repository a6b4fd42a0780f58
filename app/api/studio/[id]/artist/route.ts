import { restorationReply } from "@/lib/domain/replies/photos";
import { handOffSchema } from "@/lib/domain/schemas/studio";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getPhoto } from "@/lib/use-cases/photos/get-photos";
import { handToArtist } from "@/lib/use-cases/studio/hand-to-artist";

export const POST = route({
  summary: "Make an artist's job from an AI result. A repeat gives the same job",
  access: "user",
  body: handOffSchema,
  reply: data(restorationReply, 201),
  handle: async ({ caller, params, body }) =>
    getPhoto(caller, (await handToArtist(caller, params.id, body)).id),
});
