import { userReply } from "@/lib/domain/replies/users";
import { userRoleSchema } from "@/lib/domain/schemas/admin";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { setUserRole } from "@/lib/use-cases/admin/users/change-user";

export const PATCH = route({
  summary: "Change an account's role",
  access: "admin",
  body: userRoleSchema,
  reply: data(userReply),
  handle: ({ caller, params, body }) => setUserRole(caller, params.id, body.role),
});
