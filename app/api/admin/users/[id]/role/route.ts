import { userRoleSchema } from "@/lib/domain/schemas/admin";
import { readJson } from "@/lib/http/read-request";
import { adminRoute, ok } from "@/lib/http/route";
import { setUserRole } from "@/lib/use-cases/admin/users/change-user";

export const PATCH = adminRoute(async ({ request, caller, params }) => {
  const { role } = await readJson(request, userRoleSchema);
  return ok(await setUserRole(caller, params.id, role));
});
