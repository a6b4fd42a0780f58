import { signedInReply } from "@/lib/domain/replies/users";
import { firstAdminSchema } from "@/lib/domain/schemas/account";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { startSession } from "@/lib/http/sign-in";
import { createFirstAdmin } from "@/lib/use-cases/account/first-admin";

export const POST = route({
  summary: "Create the first admin with the one-time link",
  access: "signed",
  body: firstAdminSchema,
  reply: flat(signedInReply, 201),
  handle: async ({ body }) => startSession(await createFirstAdmin(body)),
});
