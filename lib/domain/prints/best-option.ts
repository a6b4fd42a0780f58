import type { ResultSizes } from "@/lib/domain/replies/photos";
import { OPTION_DETAILS, RESULT_OPTIONS, type ResultOption } from "@/lib/domain/results/options";
import { longSideOf, type Size, withLongSide } from "@/lib/domain/size";
import { PRINT_PRODUCTS, type PrintSku } from "./catalogue";
import { detailOf, type Framing, layOutPrint, SHARP_PRINT_DPI } from "./layout";

type Sizes = Size & { resultSizes: ResultSizes };

export function printableOptions({ resultSizes }: Sizes): ResultOption[] {
  return RESULT_OPTIONS.filter((option) => resultSizes[option]);
}

export function sizeOfOption(photo: Sizes, option: ResultOption): Size {
  const { width, height } = photo.resultSizes[option] ?? photo;
  return { width, height };
}

/** Repaired is never enlarged, so it tells how much of the scan a crop has left. */
export function detailOfOption(photo: Sizes, option: ResultOption): Size {
  const size = sizeOfOption(photo, option);
  const rebuild = photo.resultSizes[option]?.rebuild;
  const source = rebuild
    ? withLongSide(size, longSideOf(size) / rebuild.enlargement)
    : sizeOfOption(photo, "option1");
  return detailOf(size, source);
}

/** The sharpest, and of equals the most finished. A guessed colour or a generated picture is never chosen for her. */
export function bestToPrint(photo: Sizes): ResultOption {
  const options = printableOptions(photo);
  const faithful = options.filter(
    (option) => !OPTION_DETAILS[option].isExtra && !photo.resultSizes[option]?.hasAddedColour,
  );
  return (faithful.length > 0 ? faithful : options).reduce((best, option) =>
    detailOfOption(photo, option).width >= detailOfOption(photo, best).width ? option : best,
  );
}

/** Enhanced is Restored with more pixels. Every other option has a look of its own. */
export function sharpestLike(photo: Sizes, option: ResultOption): ResultOption {
  return option === "option2" && photo.resultSizes.option3 ? "option3" : option;
}

export function isSharp(detail: Size, sku: PrintSku, framing: Framing): boolean {
  return layOutPrint(detail, PRINT_PRODUCTS[sku], framing).dpi >= SHARP_PRINT_DPI;
}
