import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getRepairs } from "@/lib/use-cases/results/serve/get-repairs";

export const GET = route({
  summary: "The damage map, to lay over the original",
  access: "guest",
  reply: file("image/png"),
  handle: ({ caller, params }) => getRepairs(caller, params.id),
});
