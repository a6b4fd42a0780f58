"use client";

import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { usePrices } from "@/lib/client/cart/price-queries";
import { type PriceList, printsOnSale } from "@/lib/domain/money/price-list";
import { isSharp } from "@/lib/domain/prints/best-option";
import { PRINT_PRODUCTS, type PrintProduct } from "@/lib/domain/prints/catalogue";
import { layOutPrint, SHARP_PRINT_DPI } from "@/lib/domain/prints/layout";
import type { Size } from "@/lib/domain/size";
import type { PrintLook } from "./print-choices";

interface SharpnessProps {
  detail: Size;
  look: PrintLook;
  sharper?: SharperOption | null;
}

export function SoftPrintWarning({ detail, look, sharper }: SharpnessProps): ReactElement {
  const { dpi } = layOutPrint(detail, PRINT_PRODUCTS[look.sku], look);
  if (dpi >= SHARP_PRINT_DPI)
    return <p className="text-good text-sm">{dpi} dpi: sharp at this size</p>;
  if (sharper && isSharp(sharper.detail, look.sku, look))
    return (
      <p className="text-warn text-sm font-semibold">
        Sharp in the {sharper.name} version. This one has only {dpi} dpi
      </p>
    );
  return (
    <p className="text-warn text-sm font-semibold">
      Only {dpi} dpi: this print may look blurry up close
    </p>
  );
}

/** An option with more detail than the chosen one. */
export interface SharperOption {
  name: string;
  detail: Size;
  choose(): void;
}

function largestSharpSize(
  prices: PriceList,
  detail: Size,
  look: PrintLook,
): PrintProduct | undefined {
  const sameKind = printsOnSale(prices, PRINT_PRODUCTS[look.sku].kind);
  const found = [...printsOnSale(prices, "paper"), ...sameKind].findLast(({ sku }) =>
    isSharp(detail, sku, look),
  );
  return found && PRINT_PRODUCTS[found.sku];
}

/** What to do about a blurry size, the easiest remedy first. */
export function BlurAdvice({
  detail,
  look,
  sharper,
  isGenerated,
}: SharpnessProps & { isGenerated?: boolean }): ReactElement | null {
  const prices = usePrices();
  if (isSharp(detail, look.sku, look)) return null;
  if (sharper && isSharp(sharper.detail, look.sku, look)) {
    return (
      <Notice tone="warn">
        <p>The {sharper.name} version is sharp at this size.</p>
        <SmallButton onClick={sharper.choose}>Print the {sharper.name} Version</SmallButton>
      </Notice>
    );
  }
  if (isSharp(detail, look.sku, { ...look, fit: "border" }))
    return (
      <Notice tone="warn">
        It is sharp at this size if you choose the whole photo with a white border.
      </Notice>
    );
  const smaller = largestSharpSize(prices, detail, look);
  return (
    <Notice tone="warn">
      {smaller && `The ${smaller.name} would be sharp. `}
      {!isGenerated &&
        "For this size, scan the photo again at 600 dpi or more, or photograph it so that it fills the screen. "}
      You can also order it as it is: it will look softer from close by than across a room.
    </Notice>
  );
}
