import { fileSourceSchema } from "@/lib/domain/schemas/photos";
import { readFormOrJson } from "@/lib/http/read-request";
import { adminRoute, ok } from "@/lib/http/route";
import { maxUploadBytes } from "@/lib/use-cases/files/uploads";
import { getRestoration } from "@/lib/use-cases/restorations/get-restorations";
import { uploadHumanResult } from "@/lib/use-cases/restorations/upload-human-result";

export const POST = adminRoute(async ({ request, caller, params }) => {
  await uploadHumanResult(
    caller,
    params.id,
    await readFormOrJson(request, fileSourceSchema, maxUploadBytes()),
  );
  return ok(await getRestoration(caller, params.id));
});
