import { z } from "zod";
import { type User, userReply } from "@/lib/domain/replies/users";
import { profileSchema } from "@/lib/domain/schemas/account";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { presentUser } from "@/lib/use-cases/users/present-user";
import { updateName } from "@/lib/use-cases/account/update-profile";

const profileReply = z.object({ user: userReply, data: userReply });
const twice = (user: User) => ({ user, data: user });

export const GET = route({
  summary: "The signed-in user",
  access: "user",
  reply: flat(profileReply),
  handle: ({ caller }) => twice(presentUser(caller)),
});

export const PUT = route({
  summary: "Change the name",
  access: "user",
  body: profileSchema,
  reply: flat(profileReply),
  handle: async ({ caller, body }) => twice(await updateName(caller.id, body)),
});
