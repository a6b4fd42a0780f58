import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getPreparedPrint } from "@/lib/use-cases/studio/prepared-print";

export const GET = route({
  summary: "The print as a generative model should get it: upright, positive and without metadata",
  access: "guest",
  reply: file("image/jpeg"),
  handle: ({ caller, params }) => getPreparedPrint(caller.id, params.id),
});
