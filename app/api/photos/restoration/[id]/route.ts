import { restorationReply } from "@/lib/domain/replies/photos";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getPhoto } from "@/lib/use-cases/photos/get-photos";

export const GET = route({
  summary: "One restoration",
  access: "guest",
  reply: data(restorationReply),
  handle: ({ caller, params }) => getPhoto(caller, params.id),
});
