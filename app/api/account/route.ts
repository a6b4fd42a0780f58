import { deleteAccountSchema } from "@/lib/domain/schemas/account";
import { signOut } from "@/lib/http/next-auth";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { deleteAccount } from "@/lib/use-cases/account/delete-account";

export const DELETE = route({
  summary: "Delete the account, its files and its personal data",
  access: "user",
  body: deleteAccountSchema,
  reply: DONE,
  async handle({ caller, body }) {
    await deleteAccount(caller, body.confirmation);
    // Her cookie would otherwise pass for an ended login, and ask her to sign in again.
    await signOut({ redirect: false, redirectTo: "/login" });
  },
});
