import type { OrderLineRow } from "@/db/schema";
import { MODE_PLANS, priceBatch } from "@/lib/domain/pricing";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { COUNTRY_NAMES, recipientKey } from "@/lib/domain/prints/recipient";
import { getSettings } from "@/lib/env";
import { sha256 } from "@/lib/runtime/secrets";
import type { Amounts } from "../orders/totals";
import type { StoredCart } from "./load-cart";

export type PricedLine = Amounts &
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
      | "creditedLineId"
    >
  >;

export interface PricedCart {
  lines: PricedLine[];
  discountPercent: number;
}

function amounts(
  kind: Amounts["kind"],
  quantity: number,
  unitCents: number,
  { discountCents = 0, creditCents = 0 } = {},
): Amounts {
  return {
    kind,
    quantity,
    unitCents,
    discountCents,
    creditCents,
    totalCents: quantity * unitCents - discountCents - creditCents,
  };
}

function printLine({ item, photo }: StoredCart["prints"][number]): PricedLine {
  const { sku, option, fit, cropPosition, version } = item;
  return {
    ...amounts("print", item.copies, PRINT_PRODUCTS[sku].priceCents),
    description: PRINT_PRODUCTS[sku].name,
    fileName: photo.originalFileName,
    restorationId: photo.id,
    cartItemId: item.id,
    print: { sku, option, fit, cropPosition, version },
    recipient: item.recipient,
  };
}

/** One per recipient, in the countries where the owner has set a surcharge. */
function shippingLines(prints: StoredCart["prints"]): PricedLine[] {
  const recipients = new Map(
    prints.map(({ item }) => [recipientKey(item.recipient), item.recipient]),
  );
  return [...recipients.values()].flatMap((recipient) => {
    const surcharge = getSettings().surchargeCents[recipient.countryCode];
    if (!surcharge) return [];
    const description = `Postage to ${COUNTRY_NAMES[recipient.countryCode]}`;
    return { ...amounts("shipping", 1, surcharge), description, recipient };
  });
}

/** The cart's totals and the order's lines both come from here, so the quote is the bill. */
export function priceCart({ items, prints }: StoredCart): PricedCart {
  const credits = items.map(({ credit }) => credit?.cents ?? 0);
  const { percent, lineDiscounts } = priceBatch(
    items.map(({ photo }) => photo.mode),
    credits,
  );
  const photoLines = items.map(({ item, photo, credit }, index) => ({
    ...amounts("restoration", 1, MODE_PLANS[photo.mode].priceCents, {
      discountCents: lineDiscounts[index],
      creditCents: credits[index],
    }),
    creditedLineId: credit?.lineId,
    description: MODE_PLANS[photo.mode].name,
    fileName: photo.originalFileName,
    restorationId: photo.id,
    cartItemId: item.id,
    mode: photo.mode,
  }));
  return {
    lines: [...photoLines, ...prints.map(printLine), ...shippingLines(prints)],
    discountPercent: percent,
  };
}

/** Equal for as long as the bill is. */
export function fingerprintOf(lines: PricedLine[]): string {
  return sha256(JSON.stringify(lines));
}
