import type { PhotoRow } from "@/db/schema";
import { captionOf, titleOf } from "@/lib/domain/albums/caption";
import { describeCoupon } from "@/lib/domain/money/coupons";
import { toDollars } from "@/lib/domain/money/money";
import type { PriceList } from "@/lib/domain/money/price-list";
import { priceOfPhoto } from "@/lib/domain/money/pricing";
import { detailOfOption, sizeOfOption } from "@/lib/domain/prints/best-option";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { DELIVERY_NAMES, estimateArrival } from "@/lib/domain/prints/delivery";
import type { Cart, CartItem, CartPhoto, PrintCartItem } from "@/lib/domain/replies/cart";
import { chosenOptionOf, type ResultOption } from "@/lib/domain/results/options";
import { headsOnResult } from "@/lib/domain/results/result-heads";
import { totalsOf } from "../orders/totals";
import { getNotices } from "./cart-notices";
import type { StoredCart } from "./load-cart";
import { priceCart, unitPriceOf } from "./price-cart";
import { loadTidiedCart } from "./tidy-cart";

function presentPhoto(photo: PhotoRow, option: ResultOption): CartPhoto {
  return {
    restorationId: photo.id,
    restoration: {
      originalFileName: photo.originalFileName,
      title: titleOf(captionOf(photo)) || null,
    },
    option,
    hasAddedColour: photo.resultSizes[option]?.hasAddedColour ?? false,
  };
}

export function presentCartItem(
  { item, photo, credit }: StoredCart["items"][number],
  prices: PriceList,
): CartItem {
  const priceCents = priceOfPhoto(prices, photo);
  return {
    id: item.id,
    ...presentPhoto(photo, chosenOptionOf(photo)),
    version: photo.version,
    quantity: 1,
    price: toDollars(priceCents),
    credit: toDollars(Math.min(credit?.cents ?? 0, priceCents)),
    mode: photo.mode,
    restorationNote: photo.restorationNote,
  };
}

export function presentPrintItem(
  { item, photo }: StoredCart["prints"][number],
  prices: PriceList,
): PrintCartItem {
  const priceCents = unitPriceOf(prices, item.sku);
  return {
    id: item.id,
    ...presentPhoto(photo, item.option),
    isEarlierVersion: item.version !== photo.version,
    productSku: item.sku,
    copies: item.copies,
    pricePerCopy: toDollars(priceCents),
    totalPrice: toDollars(priceCents * item.copies),
    ...PRINT_PRODUCTS[item.sku].millimetres,
    unit: "mm",
    fit: item.fit,
    cropPosition: item.cropPosition,
    ...item.recipient,
    frame: item.frame,
    picture: { ...item.picture, version: item.version },
    latestPicture: {
      ...sizeOfOption(photo, item.option),
      detail: detailOfOption(photo, item.option),
      version: photo.version,
      heads: headsOnResult(photo, item.option),
      isPaid: photo.paidOrderId !== null,
    },
    delivery: item.delivery,
    shippingMethod: DELIVERY_NAMES[item.delivery],
    arrival: estimateArrival(new Date(), item.recipient.countryCode, item.delivery),
    neededBy: item.neededBy,
    gift: item.gift,
    createdAt: item.createdAt.toISOString(),
  };
}

export async function getCart(userId: string): Promise<Cart> {
  const cart = await loadTidiedCart(userId);
  const { lines, ...reductions } = priceCart(cart);
  const { prices, coupon } = cart;
  return {
    items: cart.items.map((line) => presentCartItem(line, prices)),
    printItems: cart.prints.map((line) => presentPrintItem(line, prices)),
    coupon: coupon && {
      code: coupon.row.code,
      description: describeCoupon(coupon.row),
      problem: coupon.problem,
    },
    notices: await getNotices(userId),
    ...totalsOf(lines, reductions),
  };
}
