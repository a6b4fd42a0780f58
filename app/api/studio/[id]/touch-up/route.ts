import { studioReply } from "@/lib/domain/replies/studio";
import { editChangeSchema } from "@/lib/domain/schemas/studio";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";
import { touchUpPhoto } from "@/lib/use-cases/studio/touch-up";

export const maxDuration = 60;

export const PATCH = route({
  summary: "Change the edits. Answers when the preview shows them; the full sizes follow by job",
  access: "guest",
  body: editChangeSchema,
  reply: data(studioReply),
  async handle({ caller, params, body }) {
    await touchUpPhoto(caller.id, params.id, body);
    return getStudio(caller, params.id);
  },
});
