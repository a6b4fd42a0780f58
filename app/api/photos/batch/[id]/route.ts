import { z } from "zod";
import { restorationReply } from "@/lib/domain/replies/photos";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getBatch } from "@/lib/use-cases/photos/get-photos";

export const GET = route({
  summary: "The photos uploaded together with this one, which may have been deleted",
  access: "guest",
  reply: data(z.array(restorationReply)),
  handle: ({ caller, params }) => getBatch(caller, params.id),
});
