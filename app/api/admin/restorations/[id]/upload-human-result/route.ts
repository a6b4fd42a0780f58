import { readResultFile } from "@/lib/http/read-result-file";
import { adminRoute, ok } from "@/lib/http/route";
import { uploadHumanResult } from "@/lib/use-cases/artist/deliver-result";
import { getRestoration } from "@/lib/use-cases/restorations/get-restorations";

export const POST = adminRoute(async ({ request, caller, params }) => {
  await uploadHumanResult(caller, params.id, await readResultFile(request));
  return ok(await getRestoration(caller, params.id));
});
