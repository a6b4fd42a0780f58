import type { JobDefinition } from "@/lib/providers/jobs";
import { sendMail } from "@/lib/use-cases/mail/send-mail";

export const sendMailJob: JobDefinition = {
  name: "send-mail",
  retries: 3,
  concurrency: 4,
  steps: [{ name: "send", run: sendMail }],
};
