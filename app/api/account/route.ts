import { deleteAccountSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { deleteAccount } from "@/lib/use-cases/account/delete-account";

export const DELETE = route({
  summary: "Delete the account, its files and its personal data",
  access: "user",
  body: deleteAccountSchema,
  reply: DONE,
  handle: ({ caller, body }) => deleteAccount(caller, body.confirmation),
});
