import { z } from "zod";
import { pageReply } from "./admin-records";
import { dollars, moment } from "./fields";
import { orderReply } from "./orders";
import { restorationReply } from "./photos";

export const clientBatchReply = z.object({
  id: z.guid(),
  email: z.string(),
  /** For each photo. Null leaves the list price and the batch discount. */
  price: dollars.nullable(),
  createdAt: moment,
  /** When its link was last mailed. */
  sentAt: moment.nullable(),
  photoCount: z.int(),
  unsentCount: z.int(),
  paidCount: z.int(),
});
export type ClientBatch = z.infer<typeof clientBatchReply>;

export const clientBatchListReply = pageReply.extend({ batches: z.array(clientBatchReply) });
export type ClientBatchList = z.infer<typeof clientBatchListReply>;

/** Only what concerns this batch: nothing else of the client's. */
export const clientBatchDetailsReply = clientBatchReply.extend({
  /** Someone can sign in to the address's account, and has not proved that the address is theirs. */
  hasUnprovedAccount: z.boolean(),
  photos: z.array(restorationReply),
  /** Those of them that the client has in her cart. */
  pickedIds: z.array(z.guid()),
  /** AI results that an artist has taken over. */
  handedOverIds: z.array(z.guid()),
  orders: z.array(
    orderReply.pick({ id: true, number: true, status: true, offlineMethod: true, paidAt: true }),
  ),
});
export type ClientBatchDetails = z.infer<typeof clientBatchDetailsReply>;

export const paymentQuoteReply = z.object({ amount: dollars });
export type PaymentQuote = z.infer<typeof paymentQuoteReply>;

export const recordedPaymentReply = z.object({ orderId: z.guid() });
