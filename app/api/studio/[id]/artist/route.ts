import { handOffSchema } from "@/lib/domain/schemas/studio";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { presentRestoration } from "@/lib/use-cases/restorations/present-restoration";
import { handToArtist } from "@/lib/use-cases/studio/hand-to-artist";

export const POST = userRoute(async ({ request, caller, params }) => {
  const { note } = await readJson(request, handOffSchema);
  return ok(presentRestoration(await handToArtist(caller, params.id, note), caller), 201);
});
