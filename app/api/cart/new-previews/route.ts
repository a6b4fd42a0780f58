import { z } from "zod";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { findNewPreviews } from "@/lib/use-cases/cart/delivery-obstacles";

export const GET = route({
  summary: "The restorations in the cart whose previews were renewed",
  access: "user",
  reply: data(z.array(z.guid())),
  handle: ({ caller }) => findNewPreviews(caller.id),
});
