import { hostedCallSchema } from "@/lib/domain/schemas/studio";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";
import { requestHostedHelp } from "@/lib/use-cases/studio/request-hosted-help";

export const maxDuration = 60;

export const POST = userRoute(async ({ request, caller, params }) => {
  const { tool } = await readJson(request, hostedCallSchema);
  await requestHostedHelp(caller, params.id, tool);
  return ok(await getStudio(caller, params.id), 202);
});
