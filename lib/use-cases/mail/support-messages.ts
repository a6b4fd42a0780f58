import type { SupportRequestRow } from "@/db/schema";
import { formatDate } from "@/lib/domain/time";
import type { MailContent } from "./render-mail";

export function supportRequestMail({ id, name, email, message }: SupportRequestRow): MailContent {
  return {
    subject: `Support request from ${name}`,
    paragraphs: [`From: ${name} (${email})`, message],
    action: { label: "Answer in the back office", url: `/admin/support/${id}` },
  };
}

export function supportAnswerMail(request: SupportRequestRow, answer: string): MailContent {
  return {
    subject: "An answer to your message",
    paragraphs: [answer, `On ${formatDate(request.createdAt)} you wrote:\n${request.message}`],
    action: { label: "Write to us again", url: "/support" },
  };
}
