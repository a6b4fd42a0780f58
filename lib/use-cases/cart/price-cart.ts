import type { OrderLineRow } from "@/db/schema";
import { type BillItem, type LineAmounts, makeBill } from "@/lib/domain/money/bill";
import type { Cents } from "@/lib/domain/money/money";
import { postageOf, type PriceList } from "@/lib/domain/money/price-list";
import { MODE_PLANS, priceOfPhoto, pricePhotos } from "@/lib/domain/money/pricing";
import { describePrint, type PrintSku } from "@/lib/domain/prints/catalogue";
import { DELIVERY_NAMES, parcelKey } from "@/lib/domain/prints/delivery";
import { COUNTRY_NAMES } from "@/lib/domain/prints/recipient";
import { sha256 } from "@/lib/runtime/secrets";
import type { StoredCart } from "./load-cart";

type UnpricedLine = BillItem &
  Pick<OrderLineRow, "description"> &
  Partial<
    Pick<
      OrderLineRow,
      | "fileName"
      | "restorationId"
      | "cartItemId"
      | "mode"
      | "print"
      | "recipient"
      | "delivery"
      | "gift"
      | "creditedLineId"
    >
  >;

export interface PricedCart {
  lines: (UnpricedLine & LineAmounts)[];
  discountPercent: number;
  /** Null unless a coupon takes something off. */
  couponId: string | null;
  couponCode: string | null;
}

/** A cart, or photos that are paid for at the counter and so have no line in one. */
interface Goods extends Omit<StoredCart, "items"> {
  items: (Omit<CartLine, "item"> & Partial<CartLine>)[];
}

type CartLine = StoredCart["items"][number];
type CartPrint = StoredCart["prints"][number];

export function unitPriceOf(prices: PriceList, sku: PrintSku): Cents {
  const cents = prices.prints[sku];
  if (cents === null) throw new Error(`A loaded cart holds ${sku}, which is not on sale`);
  return cents;
}

function printLine(prices: PriceList, line: CartPrint): UnpricedLine {
  const { id, sku, option, fit, cropPosition, version, frame, copies, recipient, delivery, gift } =
    line.item;
  const { width, height } = line.item.picture;
  return {
    kind: "print",
    quantity: copies,
    unitCents: unitPriceOf(prices, sku),
    description: describePrint(sku, frame),
    fileName: line.photo.originalFileName,
    restorationId: line.photo.id,
    cartItemId: id,
    print: { sku, option, fit, cropPosition, version, frame, size: { width, height } },
    recipient,
    delivery,
    gift,
  };
}

/** One per parcel that goes faster than Budget, or to a country with a surcharge. */
function shippingLines({ prints, prices }: Goods): UnpricedLine[] {
  const parcels = new Map(prints.map(({ item }) => [parcelKey(item), item]));
  return [...parcels.values()].flatMap(({ recipient, delivery }) => {
    const unitCents = postageOf(prices, recipient.countryCode, delivery);
    if (unitCents === 0) return [];
    const service = delivery === "budget" ? "Postage" : `${DELIVERY_NAMES[delivery]} shipping`;
    const description = `${service} to ${COUNTRY_NAMES[recipient.countryCode]}`;
    return { kind: "shipping", quantity: 1, unitCents, description, recipient, delivery };
  });
}

/** The cart's totals and the order's lines both come from here, so the quote is the bill. */
export function priceCart(cart: Goods): PricedCart {
  const { items, prints, prices } = cart;
  const credits = items.map(({ credit }) => credit?.cents ?? 0);
  const { percent, lineDiscounts } = pricePhotos(
    prices,
    items.map(({ photo }) => photo),
    credits,
  );
  const photoLines = items.map(({ item, photo, credit }, index): UnpricedLine => ({
    kind: "restoration",
    quantity: 1,
    unitCents: priceOfPhoto(prices, photo),
    discountCents: lineDiscounts[index],
    creditCents: credits[index],
    creditedLineId: credit?.lineId,
    description: MODE_PLANS[photo.mode].name,
    fileName: photo.originalFileName,
    restorationId: photo.id,
    cartItemId: item?.id,
    mode: photo.mode,
  }));

  const coupon = cart.coupon?.problem === null ? cart.coupon.row : null;
  const printLines = prints.map((line) => printLine(prices, line));
  const lines = makeBill([...photoLines, ...printLines, ...shippingLines(cart)], coupon);
  const used = lines.some(({ couponCents }) => couponCents > 0) ? coupon : null;
  return {
    lines,
    discountPercent: percent,
    couponId: used?.id ?? null,
    couponCode: used?.code ?? null,
  };
}

/** Equal for as long as the bill is. */
export function fingerprintOf(priced: PricedCart): string {
  return sha256(JSON.stringify(priced));
}
