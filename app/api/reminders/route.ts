import { reminderChoiceSchema } from "@/lib/domain/schemas/arrivals";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { saveReminderChoice } from "@/lib/use-cases/marketing/reminder-choice";

export const PUT = route({
  summary: "Agree to one reminder after an unbought preview, or take that back",
  access: "user",
  body: reminderChoiceSchema,
  reply: DONE,
  handle: ({ caller, body }) => saveReminderChoice(caller.id, body.wantsReminder),
});
