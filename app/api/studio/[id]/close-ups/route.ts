import { newCloseUpSchema } from "@/lib/domain/schemas/studio";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { addCloseUp } from "@/lib/use-cases/studio/close-ups";
import { getStudio } from "@/lib/use-cases/studio/get-studio";

export const POST = userRoute(async ({ request, caller, params }) => {
  const { x, y } = await readJson(request, newCloseUpSchema);
  await addCloseUp(caller.id, params.id, [x, y]);
  return ok(await getStudio(caller, params.id), 201);
});
