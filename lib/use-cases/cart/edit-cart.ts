import type { Database } from "@/db/database";
import { type OrderRow, orders } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { closeOrder, isOpenCheckoutOf } from "../orders/close-checkout";
import { inCustomerTransaction } from "../transaction";
import { isOutdated } from "./outdated-checkouts";

export const MAX_ROUNDS = 5;

export function cartIsBusy(): ShopError {
  return new ShopError(
    "conflict",
    "Your cart is being changed in another window. Please try again.",
  );
}

class CheckoutInTheWay extends Error {
  constructor(readonly order: OrderRow) {
    super("The open checkout no longer matches the cart");
  }
}

async function refuseIfCheckoutDiffers(db: Database, userId: string): Promise<void> {
  const [open] = await db.select().from(orders).where(isOpenCheckoutOf(userId));
  if (open && (await isOutdated(db, open))) throw new CheckoutInTheWay(open);
}

/**
 * Commits an edit only while no checkout for another cart can be paid. Closing one takes a call to
 * the provider, and may find it paid, so the edit is rolled back and made again afterwards.
 */
export async function editCart<Result>(
  userId: string,
  edit: (db: Database) => Promise<Result>,
): Promise<Result> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    try {
      return await inCustomerTransaction(userId, async ({ db }) => {
        const result = await edit(db);
        await refuseIfCheckoutDiffers(db, userId);
        return result;
      });
    } catch (error) {
      if (!(error instanceof CheckoutInTheWay)) throw error;
      await closeOrder(error.order);
    }
  }
  throw cartIsBusy();
}
