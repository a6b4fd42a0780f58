import { usersQuerySchema } from "@/lib/domain/schemas/admin";
import { readQuery } from "@/lib/http/read-request";
import { adminRoute, flatReply } from "@/lib/http/route";
import { listUsers } from "@/lib/use-cases/admin/users/list-users";

export const GET = adminRoute(async ({ request }) =>
  flatReply(await listUsers(readQuery(request, usersQuerySchema))),
);
