import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { handleLabCallback } from "@/lib/use-cases/prints/track-print-order";

export const POST = route({
  summary: "The lab's callback, taken as a hint to read the order again",
  access: "signed",
  reply: DONE,
  handle: ({ params }) => handleLabCallback(params.id, params.secret),
});
