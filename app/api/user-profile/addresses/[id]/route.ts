import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { forgetAddress } from "@/lib/use-cases/orders/address-book";

export const DELETE = route({
  summary: "Remove an address from the book",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => forgetAddress(caller.id, params.id),
});
