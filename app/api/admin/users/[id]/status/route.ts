import { userReply } from "@/lib/domain/replies/users";
import { userStatusSchema } from "@/lib/domain/schemas/admin";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { setUserStatus } from "@/lib/use-cases/admin/users/change-user";

export const PATCH = route({
  summary: "Activate an account, or deactivate it and end its logins",
  access: "admin",
  body: userStatusSchema,
  reply: data(userReply),
  handle: ({ caller, params, body }) => setUserStatus(caller, params.id, body.isActive),
});
