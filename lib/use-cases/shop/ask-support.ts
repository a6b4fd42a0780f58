import type { SupportRequest } from "@/lib/domain/schemas/account";
import { mailShop } from "../mail/queue-mail";
import { inTransaction } from "../transaction";

/** No copy goes to the sender, or anyone could make the shop write to strangers. */
export async function askSupport(
  { name, email, message }: SupportRequest,
  userId?: string,
): Promise<void> {
  const content = {
    subject: `Support request from ${name}`,
    paragraphs: [`From: ${name} (${email})`, message],
  };
  await inTransaction((tx) => mailShop(tx, content, { replyTo: email, userId }));
}
