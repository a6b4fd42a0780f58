import { firstAdminSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { publicRoute } from "@/lib/http/route";
import { signInReply } from "@/lib/http/sign-in";
import { createFirstAdmin } from "@/lib/use-cases/account/first-admin";
import { presentUser } from "@/lib/use-cases/users/present-user";

export const POST = publicRoute(async ({ request }) => {
  const admin = await createFirstAdmin(await readJson(request, firstAdminSchema));
  return signInReply(presentUser(admin), 201);
});
