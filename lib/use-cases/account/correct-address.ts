import { and, eq, isNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import { mails, orders, type UserRow, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { isAddressOnlyTyped } from "@/lib/domain/users/users";
import { receiptMail } from "../mail/order-messages";
import { mailUser } from "../mail/queue-mail";
import { closeCheckout } from "../orders/close-checkout";
import { linesOf } from "../orders/find-order";
import { countAttempt } from "../rate-limit";
import { recordAction } from "../record-action";
import { inCustomerTransaction, type Transaction } from "../transaction";
import { findUser } from "../users/find-user";
import { presentUser } from "../users/present-user";
import { ADDRESS_LINKS, revokeLinks } from "./account-tokens";
import { refuseIfTaken } from "./change-email";

function refuseUnlessOnlyTyped(user: UserRow, admin?: UserRow): void {
  if (isAddressOnlyTyped(presentUser(user))) return;
  const message = admin
    ? "This account has a confirmed address or a password, so only its holder can change the address."
    : "Please change your email address on your account page.";
  throw new ShopError("conflict", message);
}

async function sendReceiptsAgain(tx: Transaction, userId: string, email: string): Promise<void> {
  for (const order of await tx.db.select().from(orders).where(eq(orders.userId, userId))) {
    if (!order.buyer) continue;
    await tx.db
      .update(orders)
      .set({ buyer: { ...order.buyer, email } })
      .where(eq(orders.id, order.id));
    if (order.status === "paid")
      await mailUser(tx, userId, receiptMail(order, await linesOf(tx.db, order.id)));
  }
}

/** At once, since the new address is no less proved than the old. The old one is told nothing. */
export async function correctAddress(
  user: UserRow,
  email: string,
  admin?: UserRow,
): Promise<UserRow> {
  refuseUnlessOnlyTyped(user, admin);
  await refuseIfTaken(await getDb(), email);
  await countAttempt("accountMailByAccount", user.id);
  await countAttempt("accountMailByAccount", email);
  // The payment provider holds the old address.
  await closeCheckout(user.id);

  return inCustomerTransaction(user.id, async (tx) => {
    const { db } = tx;
    // The address's owner may have proved it meanwhile.
    refuseUnlessOnlyTyped(await findUser(db, user.id), admin);
    await refuseIfTaken(db, email);
    await db.update(users).set({ email }).where(eq(users.id, user.id));
    await revokeLinks(db, user.id, ADDRESS_LINKS);
    await db
      .delete(mails)
      .where(and(eq(mails.userId, user.id), eq(mails.to, user.email), isNull(mails.sentAt)));
    await sendReceiptsAgain(tx, user.id, email);
    if (admin) await recordAction(db, admin, "user.email", user.id);
    return findUser(db, user.id);
  });
}
