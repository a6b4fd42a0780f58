import { z } from "zod";
import { LINE_KINDS, OFFLINE_METHODS, ORDER_STATUSES } from "@/lib/domain/orders/orders";
import { FRAME_COLOURS, PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { DELIVERIES } from "@/lib/domain/prints/delivery";
import { PRINT_FITS } from "@/lib/domain/prints/layout";
import { PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import { MODES } from "@/lib/domain/photos/photos";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import { arrivalReply, giftReply, totalsReply } from "./cart";
import { dollars, moment, pixelSize, text } from "./fields";
import { recipientReply } from "./users";

/** The prints of one order that go to one recipient. */
export const printOrderReply = z.object({
  id: z.guid(),
  status: z.enum(PRINT_STATUSES),
  recipient: recipientReply.nullable(),
  shipments: z.array(
    z.object({
      id: z.string(),
      carrier: text,
      trackingNumber: text,
      trackingUrl: text,
    }),
  ),
});
export type PrintOrder = z.infer<typeof printOrderReply>;

export type Shipment = PrintOrder["shipments"][number];

export const labJobReply = printOrderReply.extend({ orderId: z.guid(), problem: text });
export type LabJob = z.infer<typeof labJobReply>;

const orderedPrintReply = z.object({
  sku: z.enum(PRINT_SKUS),
  option: z.enum(RESULT_OPTIONS),
  fit: z.enum(PRINT_FITS),
  cropPosition: z.number(),
  frame: z.enum(FRAME_COLOURS).nullable(),
  /** Null if the photo was deleted before the shop noted this. */
  picture: pixelSize.nullable(),
  recipient: recipientReply.nullable(),
  delivery: z.enum(DELIVERIES),
  arrival: arrivalReply.nullable(),
  gift: giftReply.nullable(),
  /** Of a paid print: whether its crop and address can be changed, or a change awaits the lab. */
  change: z.enum(["possible", "waiting"]).nullable(),
});
export type OrderedPrint = z.infer<typeof orderedPrintReply>;

export const orderLineReply = z.object({
  id: z.guid(),
  kind: z.enum(LINE_KINDS),
  description: z.string(),
  fileName: text,
  /** Null once the photo has been deleted. */
  restorationId: z.guid().nullable(),
  printOrderId: z.guid().nullable(),
  cartItemId: z.guid().nullable(),
  print: orderedPrintReply.nullable(),
  mode: z.enum(MODES).nullable(),
  quantity: z.int(),
  unitPrice: dollars,
  discount: dollars,
  coupon: dollars,
  total: dollars,
  isRefunded: z.boolean(),
});
export type OrderLine = z.infer<typeof orderLineReply>;

export const orderReply = totalsReply.extend({
  id: z.guid(),
  number: z.string(),
  status: z.enum(ORDER_STATUSES),
  currency: z.literal("USD"),
  isTest: z.boolean(),
  /** Null unless the owner took the payment herself. */
  offlineMethod: z.enum(OFFLINE_METHODS).nullable(),
  tax: dollars,
  refunded: dollars,
  createdAt: moment,
  paidAt: moment.nullable(),
  /** Null until it is paid, and once the account is deleted. */
  buyer: z.object({ name: z.string(), email: z.string() }).nullable(),
  /** The business's name, address and email, as far as they are set. */
  seller: z.array(z.string()),
  lines: z.array(orderLineReply),
  prints: z.array(printOrderReply),
});
export type Order = z.infer<typeof orderReply>;

export type Buyer = NonNullable<Order["buyer"]>;

export const checkoutReply = z.object({
  clientSecret: z.string(),
  sessionId: z.string(),
  order: orderReply,
});
export type Checkout = z.infer<typeof checkoutReply>;
