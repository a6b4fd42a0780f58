import type { ResultSizes } from "@/lib/domain/replies/photos";
import { optionsOf, type ResultOption } from "@/lib/domain/photos/photos";
import type { Size } from "@/lib/domain/size";
import {
  type Adjustments,
  adjustmentsFor,
  framingOf,
  isAdjusted,
} from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { showsAddedColour } from "@/lib/domain/studio/option-edits";
import type { OutputFormat } from "@/lib/imaging/render/encode-options";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { storeFullSize, storePreviews } from "./store-pictures";
import type { EditedVersion } from "@/lib/use-cases/results/records/applied-edits";
import { type ShownResult, watermarkOption } from "./watermark";

type Options<F extends OutputFormat> = Partial<
  Record<ResultOption, Size & { files: Record<F, Uint8Array> }>
>;

function renderedOptions(options: Options<never>): ResultOption[] {
  return optionsOf("ai").filter((option) => options[option]);
}

/** Close-ups are placed on the whole photo, so an adjusted one needs a plain copy too. */
export function fullFormatsFor(adjustments: Adjustments): ("jpg" | "png" | "unadjusted")[] {
  return isAdjusted(adjustments) ? ["jpg", "png", "unadjusted"] : ["jpg", "png"];
}

export async function storeFullSizes(
  result: ResultVersion,
  options: Options<"jpg" | "png">,
): Promise<void> {
  for (const option of renderedOptions(options)) {
    const { files, ...size } = options[option]!;
    await storeFullSize(result, option, files, size);
  }
}

/** Stores the previews of all that the engine has rendered, and gives each option's size. */
export async function storeAllPreviews(
  photo: ShownResult["photo"] & ResultVersion,
  options: Options<"web">,
  touchUp?: EditedVersion,
): Promise<ResultSizes> {
  const edits = touchUp?.edits ?? NO_EDITS;
  const webCopyOf = (option: ResultOption): Uint8Array => options[option]!.files.web;
  const framing = isAdjusted(framingOf(edits)) && { crop: edits.crop, turns: edits.turns };
  const sizes: ResultSizes = {};
  for (const option of renderedOptions(options)) {
    const watermarked = await watermarkOption(webCopyOf, { photo, option, touchUp });
    await storePreviews(
      photo,
      option,
      { web: webCopyOf(option), watermarked },
      adjustmentsFor(option, edits),
    );
    const { width, height } = options[option]!;
    const hasAddedColour = showsAddedColour(option, edits);
    sizes[option] = {
      width,
      height,
      ...(hasAddedColour && { hasAddedColour }),
      ...(framing && { framing }),
    };
  }
  return sizes;
}
