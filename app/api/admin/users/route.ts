import { userListReply } from "@/lib/domain/replies/admin-records";
import { usersQuerySchema } from "@/lib/domain/schemas/admin";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { listUsers } from "@/lib/use-cases/admin/users/list-users";

export const GET = route({
  summary: "Search the accounts",
  access: "admin",
  query: usersQuerySchema,
  reply: flat(userListReply),
  handle: ({ query }) => listUsers(query),
});
