import { z } from "zod";
import { data, DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { findNewPreviews, noteNewPreviewsSeen } from "@/lib/use-cases/cart/delivery-obstacles";

export const GET = route({
  summary: "The restorations in the cart whose previews were renewed",
  access: "user",
  reply: data(z.array(z.guid())),
  handle: ({ caller }) => findNewPreviews(caller.id),
});

export const DELETE = route({
  summary: "Say that the customer knows of those previews, so that a checkout opens",
  access: "user",
  reply: DONE,
  handle: ({ caller }) => noteNewPreviewsSeen(caller.id),
});
