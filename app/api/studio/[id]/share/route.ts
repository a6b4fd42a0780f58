import { shareSchema } from "@/lib/domain/schemas/studio";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";
import { revokeShareLink, sharePhoto } from "@/lib/use-cases/studio/share-links";

export const PUT = userRoute(async ({ request, caller, params }) => {
  const { option } = await readJson(request, shareSchema);
  await sharePhoto(caller.id, params.id, option);
  return ok(await getStudio(caller, params.id));
});

export const DELETE = userRoute(async ({ caller, params }) => {
  await revokeShareLink(caller.id, params.id);
  return ok(await getStudio(caller, params.id));
});
