import { z } from "zod";
import {
  addPrintSchema,
  addToCartSchema,
  cartQuantitySchema,
  printCopiesSchema,
  putBackSchema,
  sessionSchema,
} from "@/lib/domain/schemas/cart";
import { pricingQuerySchema } from "@/lib/domain/schemas/photos";
import { cartItemReply, cartReply, orderReply, printCartItemReply } from "./reply-schemas";
import { dataReply, doneReply, type RouteCatalogue } from "./route-description";

const session = { clientSecret: z.string(), sessionId: z.string() };

export const ORDER_ROUTES: RouteCatalogue = {
  "GET /pricing": {
    summary: "The price of a batch. `discount` is a percentage",
    access: "public",
    query: pricingQuerySchema,
    reply: dataReply(
      z.object({
        discount: z.int(),
        discountAmount: z.number(),
        totalPrice: z.number(),
        finalPrice: z.number(),
      }),
    ),
  },
  "GET /cart": { summary: "The cart and its totals", access: "user", reply: dataReply(cartReply) },
  "DELETE /cart": { summary: "Empty the cart", access: "user", reply: doneReply },
  "POST /cart/add": {
    summary: "Add a completed, unpaid restoration",
    access: "user",
    body: addToCartSchema,
    status: 201,
    reply: dataReply(cartItemReply),
  },
  "PUT /cart/item/{id}": {
    summary: "Accepts a quantity, which always stays 1",
    access: "user",
    body: cartQuantitySchema,
    reply: dataReply(cartItemReply),
  },
  "DELETE /cart/item/{id}": { summary: "Remove a restoration", access: "user", reply: doneReply },
  "POST /cart/print": {
    summary:
      "Add a print of a paid restoration. Sent again with the same `id`, it replaces that line",
    access: "user",
    body: addPrintSchema,
    status: 201,
    reply: dataReply(printCartItemReply),
  },
  "DELETE /cart/print": { summary: "Remove every print", access: "user", reply: doneReply },
  "PUT /cart/print/{id}": {
    summary: "Change a print's copies",
    access: "user",
    body: printCopiesSchema,
    reply: dataReply(printCartItemReply),
  },
  "DELETE /cart/print/{id}": { summary: "Remove a print", access: "user", reply: doneReply },
  "POST /cart/put-back": {
    summary: "Undo the removal of these lines, within an hour",
    access: "user",
    body: putBackSchema,
    reply: dataReply(cartReply),
  },
  "POST /payments/create-checkout-session": {
    summary: "Open a checkout for the stored cart. Any body is ignored",
    access: "user",
    reply: doneReply.extend({ ...session, data: z.object({ ...session, order: orderReply }) }),
  },
  "POST /payments/confirm": {
    summary: "Ask the provider about a checkout, and settle it if paid",
    access: "user",
    body: sessionSchema,
    reply: dataReply(orderReply),
  },
  "POST /payments/test-pay": {
    summary: "Pay at the test checkout, in local mode only",
    access: "user",
    body: sessionSchema,
    reply: dataReply(orderReply),
  },
  "GET /orders": {
    summary: "The caller's orders, newest first",
    access: "user",
    reply: dataReply(z.array(orderReply)),
  },
  "GET /orders/{id}": { summary: "One order", access: "user", reply: dataReply(orderReply) },
  "GET /orders/{id}/zip": {
    summary: "The order's paid photos",
    access: "user",
    reply: "application/zip",
  },
};
