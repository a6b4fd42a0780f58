import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { noteNewPreviewSeen } from "@/lib/use-cases/cart/delivery-obstacles";

export const DELETE = route({
  summary: "Say that the customer knows of this restoration's new preview",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => noteNewPreviewSeen(caller.id, params.id),
});
