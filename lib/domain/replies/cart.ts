import { z } from "zod";
import { FRAME_COLOURS, PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { DELIVERIES, DELIVERY_NAMES } from "@/lib/domain/prints/delivery";
import { PRINT_FITS } from "@/lib/domain/prints/layout";
import { MODES } from "@/lib/domain/photos/photos";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import { boxInShares, dollars, moment, pixelSize, text } from "./fields";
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
  restoration: z.object({
    originalFileName: z.string(),
    /** From its caption. Null without one. */
    title: text,
  }),
  /** A photo's chosen option, or the one that is printed. */
  option: z.enum(RESULT_OPTIONS),
  hasAddedColour: z.boolean(),
});

export type CartPhoto = Omit<z.infer<typeof cartLine>, "id">;

export const cartItemReply = cartLine.extend({
  quantity: z.literal(1),
  price: dollars,
  /** What comes off the price for the AI result that this job was made from. */
  credit: dollars,
  mode: z.enum(MODES),
  restorationNote: text,
  /** Of the photo's pictures. */
  version: z.int(),
});
export type CartItem = z.infer<typeof cartItemReply>;

export const giftReply = z.object({ message: z.string(), isAlsoMailed: z.boolean() });

/** An estimate, never a promise. */
export const arrivalReply = z.object({ earliest: z.iso.date(), latest: z.iso.date() });

/** The pixels of a picture, and those of them that carry detail. */
const printPicture = pixelSize.extend({ version: z.int(), detail: pixelSize });

export const printCartItemReply = cartLine.extend({
  ...recipientReply.shape,
  ...pixelSize.shape,
  /** Whether the photo has changed since. The print keeps the picture that was chosen. */
  isEarlierVersion: z.boolean(),
  productSku: z.enum(PRINT_SKUS),
  copies: z.int(),
  pricePerCopy: dollars,
  totalPrice: dollars,
  unit: z.literal("mm"),
  fit: z.enum(PRINT_FITS),
  cropPosition: z.number(),
  frame: z.enum(FRAME_COLOURS).nullable(),
  picture: printPicture,
  /** What `usesLatestVersion` would print. */
  latestPicture: printPicture.extend({ heads: boxInShares.nullable(), isPaid: z.boolean() }),
  delivery: z.enum(DELIVERIES),
  shippingMethod: z.enum(Object.values(DELIVERY_NAMES)),
  arrival: arrivalReply,
  neededBy: z.iso.date().nullable(),
  gift: giftReply.nullable(),
  createdAt: moment,
});
export type PrintCartItem = z.infer<typeof printCartItemReply>;

export const totalsReply = z.object({
  subtotal: dollars,
  discountPercent: z.int(),
  discountAmount: dollars,
  credit: dollars,
  couponCode: text,
  couponAmount: dollars,
  /** A total under 50 cents cannot be charged, and is given away. */
  waived: dollars,
  shipping: dollars,
  total: dollars,
});
export type Totals = z.infer<typeof totalsReply>;

export const cartReply = totalsReply.extend({
  items: z.array(cartItemReply),
  printItems: z.array(printCartItemReply),
  /** With a `problem`, it takes nothing off. */
  coupon: z.object({ code: z.string(), description: z.string(), problem: text }).nullable(),
  /** What the shop has taken out or changed, and why. The newest is last. */
  notices: z.array(z.object({ id: z.guid(), message: z.string() })),
});
export type Cart = z.infer<typeof cartReply>;

export const addressEntryReply = recipientReply.extend({ id: z.guid() });
export type AddressEntry = z.infer<typeof addressEntryReply>;
