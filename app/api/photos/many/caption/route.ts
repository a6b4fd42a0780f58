import { manyOutcomeReply } from "@/lib/domain/replies/many";
import { manyCaptionSchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { captionMany } from "@/lib/use-cases/albums/change-many";

export const maxDuration = 300;

export const POST = route({
  summary: "Caption many photos. Empty fields change nothing, and people are added",
  access: "user",
  body: manyCaptionSchema,
  reply: data(manyOutcomeReply),
  handle: ({ caller, body }) => captionMany(caller.id, body.ids, body.caption),
});
