import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getInvented } from "@/lib/use-cases/results/serve/get-invented";

export const GET = route({
  summary: "What has no source in the print, to lay over the Rebuilt version",
  access: "guest",
  reply: file("image/png"),
  handle: ({ caller, params }) => getInvented(caller, params.id),
});
