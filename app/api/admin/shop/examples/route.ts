import { z } from "zod";
import { newExampleSchema } from "@/lib/domain/schemas/shop";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { addExample } from "@/lib/use-cases/shop/shop-pictures";

export const POST = route({
  summary: "Add a before-and-after example from two uploads",
  access: "admin",
  body: newExampleSchema,
  reply: data(z.object({ id: z.guid() }), 201),
  handle: ({ caller, body }) => addExample(caller, body),
});
