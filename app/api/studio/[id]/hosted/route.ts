import { studioReply } from "@/lib/domain/replies/studio";
import { hostedCallSchema } from "@/lib/domain/schemas/studio";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";
import { requestHostedHelp } from "@/lib/use-cases/studio/request-hosted-help";

export const POST = route({
  summary: "Send the photo to the hosted model, for a try at its Rebuilt version",
  access: "guest",
  body: hostedCallSchema,
  reply: data(studioReply, 202),
  async handle({ caller, params, body }) {
    await requestHostedHelp(caller, params.id, body);
    return getStudio(caller, params.id);
  },
});
