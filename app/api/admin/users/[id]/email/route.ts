import { userReply } from "@/lib/domain/replies/users";
import { addressSchema } from "@/lib/domain/schemas/account";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { correctUserAddress } from "@/lib/use-cases/admin/users/change-user";

export const PATCH = route({
  summary: "Correct a mistyped address, of an account that has no other way in",
  access: "admin",
  body: addressSchema,
  reply: data(userReply),
  handle: ({ caller, params, body }) => correctUserAddress(caller, params.id, body.email),
});
