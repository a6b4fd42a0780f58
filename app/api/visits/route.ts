import { arrivalSchema } from "@/lib/domain/schemas/arrivals";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { countVisit } from "@/lib/use-cases/marketing/funnel";

export const POST = route({
  summary: "Add one to today's visits from a source and campaign. Nothing else is kept",
  access: "public",
  body: arrivalSchema,
  reply: DONE,
  handle: ({ body }) => countVisit(body.trackingData),
});
