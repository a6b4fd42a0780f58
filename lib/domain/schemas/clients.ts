import { z } from "zod";
import { OFFLINE_METHODS } from "@/lib/domain/orders/orders";
import { PAGE_SIZES } from "@/lib/domain/shop/page-sizes";
import { accountEmailField, idField, oneOf, optionalLine, wholeNumberParameter } from "./fields";
import { dollarsField } from "./money";

const MAX_PRICE = 999;
const MAX_PHOTOS_PAID_AT_ONCE = 1000;

const price = dollarsField("The price per photo", 0, MAX_PRICE).nullable();

export const clientPriceSchema = z.object({ price });

export const newClientBatchSchema = z.object({
  email: accountEmailField,
  price: price.default(null),
});
export type NewClientBatch = z.output<typeof newClientBatchSchema>;

export const clientBatchesQuerySchema = z.object({
  page: wholeNumberParameter("page", 1, 1_000_000).default(1),
  limit: wholeNumberParameter("limit", 1, 100).default(PAGE_SIZES[0]),
  search: optionalLine("search", 254),
});
export type ClientBatchesQuery = z.output<typeof clientBatchesQuerySchema>;

export const sendBatchSchema = z.object({
  /** The address that the owner saw. Nothing is sent if it has been changed since. */
  expectedEmail: accountEmailField,
});

export const paymentQuoteSchema = z.object({
  photoIds: z
    .array(idField("A photo"), "photoIds must be a list")
    .min(1, "Please tick the photos that were paid for")
    .max(MAX_PHOTOS_PAID_AT_ONCE, `One payment covers at most ${MAX_PHOTOS_PAID_AT_ONCE} photos`),
});

export const offlinePaymentSchema = paymentQuoteSchema.extend({
  method: oneOf("method", OFFLINE_METHODS),
  /** What the owner was shown. The server works the price out itself, and refuses any other. */
  expectedAmount: dollarsField("expectedAmount", 0, MAX_PRICE * MAX_PHOTOS_PAID_AT_ONCE),
  /** Sent again with the same one, the request gives the first one's order back. */
  requestId: idField("requestId"),
});
export type OfflinePayment = z.output<typeof offlinePaymentSchema>;
