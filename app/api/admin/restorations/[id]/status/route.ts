import { restorationStatusSchema } from "@/lib/domain/schemas/admin";
import { readJson } from "@/lib/http/read-request";
import { adminRoute, ok } from "@/lib/http/route";
import { setRestorationStatus } from "@/lib/use-cases/admin/restorations/manage-restoration";

export const PATCH = adminRoute(async ({ request, caller, params }) =>
  ok(
    await setRestorationStatus(caller, params.id, await readJson(request, restorationStatusSchema)),
  ),
);
