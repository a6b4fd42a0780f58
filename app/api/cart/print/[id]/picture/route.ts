import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getCartPrintPicture } from "@/lib/use-cases/cart/print-pictures";

export const GET = route({
  summary: "The picture that a print in the cart is made from, small",
  access: "user",
  reply: file(),
  handle: ({ caller, params }) => getCartPrintPicture(caller.id, params.id),
});
