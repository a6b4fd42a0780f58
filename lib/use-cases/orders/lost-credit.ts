import { and, eq, isNotNull, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { orderLines, orders } from "@/db/schema";
import { creditLostMail, creditLostShopMail } from "../mail/order-messages";
import { mailShop, mailUser } from "../mail/queue-mail";
import type { Transaction } from "../transaction";
import { lockPhoto } from "./revoke-lines";

/**
 * Locks each artist's job, among the matching lines, that was part paid with a credit whose money
 * has gone back. What was paid for the job itself stays, as the credit for buying it again.
 */
export async function lockJobsWithLostCredit(tx: Transaction, lineCondition: SQL): Promise<void> {
  const credited = alias(orderLines, "credited");
  const underpaid = await tx.db
    .select({ line: orderLines, userId: orders.userId })
    .from(orderLines)
    .innerJoin(credited, eq(credited.id, orderLines.creditedLineId))
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(and(lineCondition, isNotNull(credited.revokedAt)));

  for (const { line, userId } of underpaid) {
    const { orderId, restorationId } = line;
    if (!restorationId || !(await lockPhoto(tx, orderId, restorationId))) continue;
    await mailUser(tx, userId, creditLostMail(line));
    await mailShop(tx, creditLostShopMail(line));
  }
}
