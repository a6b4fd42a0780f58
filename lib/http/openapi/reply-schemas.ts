import { z } from "zod";
import type { Cart, CartItem, PrintCartItem } from "@/lib/domain/cart";
import { LINE_KINDS, type Order, ORDER_STATUSES } from "@/lib/domain/orders";
import { PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { PRINT_FITS } from "@/lib/domain/prints/layout";
import { PRINT_STATUSES, type PrintOrder } from "@/lib/domain/prints/print-orders";
import { COUNTRY_CODES, type Recipient } from "@/lib/domain/prints/recipient";
import { restorationReportSchema } from "@/lib/domain/schemas/restoration-report";
import {
  MODES,
  type Restoration,
  RESTORATION_STATUSES,
  RESULT_OPTIONS,
} from "@/lib/domain/restorations";
import { LOGIN_PROVIDERS, ROLES, type User } from "@/lib/domain/users";

// Each schema must satisfy the type that the code returns, so the two cannot drift apart.

const moment = z.iso.datetime();
const dollars = z.number().describe("US dollars");
const pixelSize = z.object({ width: z.int(), height: z.int() });

export const userReply = z.object({
  id: z.guid(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  isActive: z.boolean(),
  isEmailVerified: z.boolean(),
  avatar: z.string().nullable(),
  provider: z.enum(LOGIN_PROVIDERS),
  hasPassword: z.boolean(),
  createdAt: moment,
  updatedAt: moment,
}) satisfies z.ZodType<User>;

export const restorationReply = pixelSize.extend({
  id: z.guid(),
  batchId: z.guid(),
  originalFileName: z.string(),
  status: z.enum(RESTORATION_STATUSES),
  progress: z.int(),
  error: z.string().nullable(),
  mode: z.enum(MODES),
  price: dollars,
  isPaid: z.boolean(),
  restorationNote: z.string().nullable(),
  humanRestoredFileName: z.string().nullable(),
  version: z.int(),
  resultSizes: z.partialRecord(
    z.enum(RESULT_OPTIONS),
    pixelSize.extend({ hasAddedColour: z.literal(true).optional() }),
  ),
  report: restorationReportSchema.nullable(),
  dueAt: moment.nullable(),
  createdAt: moment,
  user: userReply.pick({ id: true, firstName: true, lastName: true, email: true }),
}) satisfies z.ZodType<Restoration>;

const recipientReply = z.object({
  recipientName: z.string(),
  recipientEmail: z.string(),
  recipientPhone: z.string(),
  addressLine1: z.string(),
  addressLine2: z.string(),
  townOrCity: z.string(),
  stateOrCounty: z.string(),
  postalOrZipCode: z.string(),
  countryCode: z.enum(COUNTRY_CODES),
}) satisfies z.ZodType<Recipient>;

const cartLine = z.object({
  id: z.guid(),
  restorationId: z.guid(),
  restoration: z.object({ originalFileName: z.string() }),
});

export const cartItemReply = cartLine.extend({
  quantity: z.literal(1),
  price: dollars,
  credit: dollars,
  mode: z.enum(MODES),
  restorationNote: z.string().nullable(),
}) satisfies z.ZodType<CartItem>;

export const printCartItemReply = cartLine.extend({
  ...recipientReply.shape,
  ...pixelSize.shape,
  option: z.enum(RESULT_OPTIONS),
  isEarlierVersion: z.boolean(),
  productSku: z.enum(PRINT_SKUS),
  copies: z.int(),
  pricePerCopy: dollars,
  totalPrice: dollars,
  unit: z.literal("mm"),
  fit: z.enum(PRINT_FITS),
  cropPosition: z.number(),
  shippingMethod: z.literal("Budget"),
  createdAt: moment,
}) satisfies z.ZodType<PrintCartItem>;

const totals = z.object({
  subtotal: dollars,
  discountPercent: z.int(),
  discountAmount: dollars,
  credit: dollars,
  shipping: dollars,
  total: dollars,
});

export const cartReply = totals.extend({
  items: z.array(cartItemReply),
  printItems: z.array(printCartItemReply),
}) satisfies z.ZodType<Cart>;

export const printOrderReply = z.object({
  id: z.guid(),
  status: z.enum(PRINT_STATUSES),
  recipient: recipientReply.nullable(),
  shipments: z.array(
    z.object({
      id: z.string(),
      carrier: z.string().nullable(),
      trackingNumber: z.string().nullable(),
      trackingUrl: z.string().nullable(),
    }),
  ),
}) satisfies z.ZodType<PrintOrder>;

const orderLineReply = z.object({
  id: z.guid(),
  kind: z.enum(LINE_KINDS),
  description: z.string(),
  fileName: z.string().nullable(),
  restorationId: z.guid().nullable(),
  printOrderId: z.guid().nullable(),
  mode: z.enum(MODES).nullable(),
  quantity: z.int(),
  unitPrice: dollars,
  discount: dollars,
  total: dollars,
  isRefunded: z.boolean(),
});

export const orderReply = totals.extend({
  id: z.guid(),
  number: z.string(),
  status: z.enum(ORDER_STATUSES),
  currency: z.literal("USD"),
  isTest: z.boolean(),
  tax: dollars,
  refunded: dollars,
  createdAt: moment,
  paidAt: moment.nullable(),
  buyer: z.object({ name: z.string(), email: z.string() }).nullable(),
  seller: z.array(z.string()),
  lines: z.array(orderLineReply),
  prints: z.array(printOrderReply),
}) satisfies z.ZodType<Order>;
