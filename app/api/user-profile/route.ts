import { toSavedDefaults } from "@/lib/domain/prints/recipient";
import { savedDefaultsReply } from "@/lib/domain/replies/users";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { findSavedAddress } from "@/lib/use-cases/orders/address-book";

export const GET = route({
  summary: "The saved address",
  access: "user",
  reply: data(savedDefaultsReply),
  handle: ({ caller }) => findSavedAddress(caller.id).then(toSavedDefaults),
});
