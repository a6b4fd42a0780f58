import { deleteAccountSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { deleteAccount } from "@/lib/use-cases/account/delete-account";

export const DELETE = userRoute(async ({ request, caller }) => {
  const { confirmation } = await readJson(request, deleteAccountSchema);
  await deleteAccount(caller, confirmation);
  return ok();
});
