import { editChangeSchema } from "@/lib/domain/schemas/studio";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";
import { touchUpPhoto } from "@/lib/use-cases/studio/touch-up";

export const maxDuration = 60;

export const PATCH = userRoute(async ({ request, caller, params }) => {
  await touchUpPhoto(caller.id, params.id, await readJson(request, editChangeSchema));
  return ok(await getStudio(caller, params.id));
});
