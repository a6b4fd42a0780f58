import { unsubscribeSchema } from "@/lib/domain/schemas/arrivals";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { unsubscribe } from "@/lib/use-cases/marketing/reminder-choice";

export const POST = route({
  summary: "Turn reminders off with the link in one",
  access: "signed",
  body: unsubscribeSchema,
  reply: DONE,
  handle: ({ body }) => unsubscribe(body.token),
});
