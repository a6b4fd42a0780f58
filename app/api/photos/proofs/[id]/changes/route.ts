import { changeRequestSchema } from "@/lib/domain/schemas/artist";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { requestChanges } from "@/lib/use-cases/artist/request-changes";

export const POST = userRoute(async ({ request, caller, params }) => {
  await requestChanges(
    caller.id,
    params.id,
    (await readJson(request, changeRequestSchema)).message,
  );
  return ok();
});
