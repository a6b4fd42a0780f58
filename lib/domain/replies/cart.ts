import { z } from "zod";
import { PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { PRINT_FITS } from "@/lib/domain/prints/layout";
import { MODES, RESULT_OPTIONS } from "@/lib/domain/restorations";
import { dollars, moment, pixelSize, text } from "./fields";
import { recipientReply } from "./users";

export const batchQuoteReply = z.object({
  discount: z.int().describe("Percent"),
  discountAmount: dollars,
  totalPrice: dollars,
  finalPrice: dollars,
});
export type BatchQuote = z.infer<typeof batchQuoteReply>;

const cartLine = z.object({
  id: z.guid(),
  restorationId: z.guid(),
  restoration: z.object({ originalFileName: z.string() }),
});

export const cartItemReply = cartLine.extend({
  quantity: z.literal(1),
  price: dollars,
  /** What comes off the price for the AI result that this job was made from. */
  credit: dollars,
  mode: z.enum(MODES),
  restorationNote: text,
});
export type CartItem = z.infer<typeof cartItemReply>;

export const printCartItemReply = cartLine.extend({
  ...recipientReply.shape,
  ...pixelSize.shape,
  option: z.enum(RESULT_OPTIONS),
  /** Whether the photo has changed since. The print keeps the picture that was chosen. */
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
});
export type PrintCartItem = z.infer<typeof printCartItemReply>;

export const totalsReply = z.object({
  subtotal: dollars,
  discountPercent: z.int(),
  discountAmount: dollars,
  credit: dollars,
  shipping: dollars,
  total: dollars,
});
export type Totals = z.infer<typeof totalsReply>;

export const cartReply = totalsReply.extend({
  items: z.array(cartItemReply),
  printItems: z.array(printCartItemReply),
});
export type Cart = z.infer<typeof cartReply>;
