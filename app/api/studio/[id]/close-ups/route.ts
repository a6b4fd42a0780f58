import { studioReply } from "@/lib/domain/replies/studio";
import { newCloseUpSchema } from "@/lib/domain/schemas/studio";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { addCloseUp } from "@/lib/use-cases/studio/close-ups";
import { getStudio } from "@/lib/use-cases/studio/get-studio";

export const POST = route({
  summary: "Choose a close-up of a large scan by its centre",
  access: "guest",
  body: newCloseUpSchema,
  reply: data(studioReply, 201),
  async handle({ caller, params, body }) {
    await addCloseUp(caller.id, params.id, [body.x, body.y]);
    return getStudio(caller, params.id);
  },
});
