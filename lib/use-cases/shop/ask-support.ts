import { supportRequests } from "@/db/schema";
import type { SupportRequest } from "@/lib/domain/schemas/account";
import { supportRequestMail } from "@/lib/use-cases/mail/support-messages";
import type { Caller } from "@/lib/use-cases/users/logins";
import { mailShop } from "../mail/queue-mail";
import { inTransaction } from "../transaction";

/** No copy goes to the sender, or anyone could make the shop write to strangers. */
export async function askSupport(question: SupportRequest, sender: Caller | null): Promise<void> {
  await inTransaction(async (tx) => {
    const [request] = await tx.db
      .insert(supportRequests)
      .values({ ...question, userId: sender?.id })
      .returning();
    await mailShop(tx, supportRequestMail(request), {
      replyTo: request.email,
      supportRequestId: request.id,
    });
  });
}
