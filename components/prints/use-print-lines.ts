import { useState } from "react";
import { usePrices } from "@/lib/client/cart/price-queries";
import { printsOnSale } from "@/lib/domain/money/price-list";
import type { PictureWithHeads } from "@/lib/domain/prints/automatic-framing";
import {
  type FrameColour,
  frameColourOf,
  PRINT_KIND_NAMES,
  PRINT_PRODUCTS,
  type PrintKind,
  type PrintSku,
} from "@/lib/domain/prints/catalogue";
import { plainLook, type PrintLine } from "./print-choices";

export interface PrintLines {
  /** Those on sale. */
  kinds: PrintKind[];
  kind: PrintKind;
  /** The sizes of that kind. */
  listed: PrintLine[];
  /** The one in the large picture. There is none while no print is on sale. */
  shown: PrintLine | undefined;
  /** Of every kind. */
  chosen: PrintLine[];
  isTouched: boolean;
  setKind(kind: PrintKind): void;
  show(sku: PrintSku): void;
  change(sku: PrintSku, change: Partial<PrintLine>): void;
}

const kindOf = ({ sku }: { sku: PrintSku }): PrintKind => PRINT_PRODUCTS[sku].kind;

/**
 * Someone who came for a frame starts with one of the size on show. It stands only until she sets
 * a quantity or turns to another kind, so it never rides along with what she chooses herself.
 */
export function usePrintLines(picture: PictureWithHeads, firstKind: PrintKind): PrintLines {
  const prices = usePrices();
  const [askedKind, setKind] = useState(firstKind);
  const [shownSku, show] = useState<PrintSku>();
  const [changes, setChanges] = useState<Partial<Record<PrintSku, Partial<PrintLine>>>>({});
  const [lastFrame, setLastFrame] = useState<FrameColour | null>(null);

  const onSale = printsOnSale(prices);
  const kinds = (Object.keys(PRINT_KIND_NAMES) as PrintKind[]).filter((offered) =>
    onSale.some((print) => kindOf(print) === offered),
  );
  const kind = kinds.includes(askedKind) ? askedKind : kinds[0];

  const hasCounted = Object.values(changes).some(({ copies }) => copies !== undefined);
  const isSuggesting = firstKind === "framed" && kind === "framed" && !hasCounted;
  const shownOrSmallest = (
    onSale.find((print) => print.sku === shownSku && kindOf(print) === kind) ??
    onSale.find((print) => kindOf(print) === kind)
  )?.sku;
  const lines = onSale.map(({ sku }) => ({
    ...plainLook(sku, picture),
    frame: frameColourOf(sku, lastFrame),
    copies: isSuggesting && sku === shownOrSmallest ? 1 : 0,
    ...changes[sku],
  }));
  const chosen = lines.filter(({ copies }) => copies > 0);

  function change(sku: PrintSku, changed: Partial<PrintLine>): void {
    show(sku);
    if (changed.frame) setLastFrame(changed.frame);
    // A counted size keeps its frame when she picks another for the next size.
    const kept = changed.copies ? { frame: frameColourOf(sku, lastFrame) } : {};
    setChanges((current) => ({ ...current, [sku]: { ...kept, ...current[sku], ...changed } }));
  }

  return {
    ...{ kinds, kind, chosen, setKind, show, change },
    listed: lines.filter((line) => kindOf(line) === kind),
    shown: lines.find(({ sku }) => sku === shownOrSmallest),
    isTouched: chosen.length > 0 && Object.keys(changes).length > 0,
  };
}
