import { toSavedDefaults } from "@/lib/domain/prints/recipient";
import { savedDefaultsReply } from "@/lib/domain/replies/users";
import { recipientSchema } from "@/lib/domain/schemas/cart";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { saveAddress } from "@/lib/use-cases/orders/address-book";

export const PUT = route({
  summary: "Save an address",
  access: "user",
  body: recipientSchema,
  reply: data(savedDefaultsReply),
  handle: ({ caller, body }) => saveAddress(caller.id, body).then(() => toSavedDefaults(body)),
});

export const DELETE = route({
  summary: "Forget the saved address",
  access: "user",
  reply: data(savedDefaultsReply),
  handle: ({ caller }) => saveAddress(caller.id, null).then(() => toSavedDefaults(null)),
});
