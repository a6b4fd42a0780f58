import { studioReply } from "@/lib/domain/replies/studio";
import { hostedCallSchema } from "@/lib/domain/schemas/studio";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";
import { requestHostedHelp } from "@/lib/use-cases/studio/request-hosted-help";

export const maxDuration = 60;

export const POST = route({
  summary: "Send the photo to the hosted model, to rebuild missing parts or to colourise",
  access: "user",
  body: hostedCallSchema,
  reply: data(studioReply, 202),
  async handle({ caller, params, body }) {
    await requestHostedHelp(caller, params.id, body.tool);
    return getStudio(caller, params.id);
  },
});
