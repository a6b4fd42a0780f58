import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getOrderedPrintPicture } from "@/lib/use-cases/cart/print-pictures";

export const GET = route({
  summary: "The picture that an ordered print is made from, small",
  access: "user",
  reply: file(),
  handle: ({ caller, params }) => getOrderedPrintPicture(caller, params.id),
});
