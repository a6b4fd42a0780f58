import { profileSchema } from "@/lib/domain/schemas/account";
import type { User } from "@/lib/domain/users";
import { readJson } from "@/lib/http/read-request";
import { flatReply, userRoute } from "@/lib/http/route";
import { presentUser } from "@/lib/use-cases/users/present-user";
import { updateName } from "@/lib/use-cases/account/update-profile";

function profileReply(user: User): Response {
  return flatReply({ user, data: user });
}

export const GET = userRoute(async ({ caller }) => profileReply(presentUser(caller)));

export const PUT = userRoute(async ({ request, caller }) =>
  profileReply(await updateName(caller.id, await readJson(request, profileSchema))),
);
