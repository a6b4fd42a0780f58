import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { removeExample } from "@/lib/use-cases/shop/shop-pictures";

export const DELETE = route({
  summary: "Remove an example and its pictures",
  access: "admin",
  reply: DONE,
  handle: ({ caller, params }) => removeExample(caller, params.id),
});
