import { userStatusSchema } from "@/lib/domain/schemas/admin";
import { readJson } from "@/lib/http/read-request";
import { adminRoute, ok } from "@/lib/http/route";
import { setUserStatus } from "@/lib/use-cases/admin/users/change-user";

export const PATCH = adminRoute(async ({ request, caller, params }) => {
  const { isActive } = await readJson(request, userStatusSchema);
  return ok(await setUserStatus(caller, params.id, isActive));
});
