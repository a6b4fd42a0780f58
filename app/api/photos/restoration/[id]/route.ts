import { restorationReply } from "@/lib/domain/replies/photos";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getRestoration } from "@/lib/use-cases/restorations/get-restorations";

export const GET = route({
  summary: "One restoration",
  access: "guest",
  reply: data(restorationReply),
  handle: ({ caller, params }) => getRestoration(caller, params.id),
});
