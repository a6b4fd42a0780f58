import type { ResultOption } from "@/lib/domain/results/options";
import { fitWithin, longSideOf, type Size } from "@/lib/domain/size";
import type { Edits } from "@/lib/domain/studio/edits";
import {
  backdropEvenerFor,
  type BackdropFiles,
} from "@/lib/imaging/engine/backdrop/backdrop-evener";
import type { Correct } from "@/lib/imaging/engine/colour/correction";
import { correctionOf, type Treatment } from "@/lib/imaging/engine/colour/treatment";
import { unpainted } from "@/lib/imaging/engine/colour/unstain";
import type { Palette } from "@/lib/imaging/engine/colourise/palette";
import { paintColours } from "@/lib/imaging/engine/colourise/paint-colours";
import type { Wave } from "@/lib/imaging/engine/descreen/powers";
import { removeScreen } from "@/lib/imaging/engine/descreen/remove-screen";
import { enhanceDetail } from "@/lib/imaging/engine/detail/enhance-detail";
import { type Finish, finisherFor } from "@/lib/imaging/engine/finish/apply-finish";
import { copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { takeColour } from "@/lib/imaging/pixels/take-colour";
import type { Face } from "./faces/face";
import { type RedEye, withDarkPupils } from "./faces/red-eyes";
import { PREVIEW_SIDE } from "./look-at";
import type { OnProgress } from "./progress";

/** On a smaller share of the photo's length, the enhancer's work would be finer than a pixel. */
const LEAST_ENHANCED_SCALE = 0.5;

/**
 * What the engine decided about a photo's look. It is stored as JSON, so that every later rendering
 * matches the first, whatever has been mended since and whichever models a later release has.
 */
export interface Plan {
  screen: Wave[];
  treatment: Treatment;
  /** Earlier releases stored none of these three, so their photos keep their look. */
  finish?: Finish;
  redEyes?: RedEye[];
  /** In the pixels of the full size, largest first. */
  faces?: Face[];
  /** For a monochrome photo, if a picture in colour was asked for. */
  palette?: Palette;
}

export interface Development {
  plan: Plan;
  edits: Edits;
  /** The full size, in whose pixels the plan's pattern and the edits are given. */
  photo: Size;
  /** option3's and In Color's. */
  enhancedSize: Size;
  /** A generated picture in the photo's framing, whose colour In Color takes. */
  colours?: Uint8Array;
  /** The same for option2 and option3, from format 2 or before. */
  pastedColours?: Uint8Array;
  /** Set if the backdrop is to be evened. */
  evened?: BackdropFiles;
  /** A small mask of the engine's repairs that she has taken back. */
  takenBack?: Raster;
  /** A small mask of a repair that was pasted in after the plan was made. */
  pasted?: Raster;
}

export type Quality = "preview" | "full";

/** Several options can be one picture. Its `data` is replaced afterwards, but never written to. */
export type OnPicture = (options: ResultOption[], picture: Raster) => Promise<void> | void;

/** Her hints work on our own colours, so with any of them those are shown. */
async function inColour(
  enhanced: Raster,
  { plan, colours, edits: { addedColour, colourHints }, photo }: Development,
): Promise<Raster> {
  const { palette } = plan;
  if (!palette || (colours && colourHints.length === 0)) {
    const coloured = copyRaster(enhanced);
    if (colours) await takeColour(coloured, colours, addedColour / 100);
    return coloured;
  }
  const hints = colourHints.map((hint) => ({
    ...hint,
    x: hint.x / photo.width,
    y: hint.y / photo.height,
  }));
  return paintColours(enhanced, {
    palette,
    hints,
    strength: addedColour,
    print: plan.treatment.print,
  });
}

async function correctionFor(
  picture: Raster,
  { plan, edits, photo, evened, takenBack, pasted }: Development,
): Promise<Correct> {
  const painted = { strokes: edits.strokes, photo, takenBack };
  const onPrint = { ...painted, pasted, print: plan.treatment.print };
  const blotches = plan.treatment.blotches && (await unpainted(plan.treatment.blotches, onPrint));
  const treatment = { ...plan.treatment, blotches };
  const tone = withDarkPupils(correctionOf(treatment, edits.colourStrength), plan.redEyes);
  const steps = [
    plan.finish && (await finisherFor(picture, plan.finish, onPrint)),
    tone,
    evened && (await backdropEvenerFor(picture, tone, evened, painted)),
  ];
  return (pixels, part) => steps.forEach((step) => step?.(pixels, part));
}

/** Turns `picture` from option1 into option2. Gives the way to option3, if that is larger. */
async function restore(
  picture: Raster,
  development: Development,
  size: Size,
  onProgress?: OnProgress,
): Promise<(() => Promise<Raster>) | undefined> {
  const correct = await correctionFor(picture, development);
  if (longSideOf(picture) < LEAST_ENHANCED_SCALE * longSideOf(development.photo)) {
    picture.data = copyRaster(picture).data;
    correct(picture);
    return undefined;
  }
  const options = { correct, size, textureKept: development.plan.finish?.textureKept, onProgress };
  const { restored, enlarged } = await enhanceDetail(picture, options);
  picture.data = restored.data;
  return enlarged;
}

/**
 * option3 and In Color are made from the picture without pasted colours, so those go on a
 * copy. It is made apart from the rest, and freed before the next step needs room.
 */
async function show(
  options: ResultOption[],
  picture: Raster,
  { pastedColours, colours, plan }: Development,
  onPicture: OnPicture,
): Promise<void> {
  if (!pastedColours) return onPicture(options, picture);
  const isLastUse = options.includes("option3") && !plan.palette && !colours;
  const coloured = isLastUse ? picture : copyRaster(picture);
  await takeColour(coloured, pastedColours);
  await onPicture(options, coloured);
}

/**
 * Makes every option from option1, for a first result, a touch-up and a download alike. `picture`
 * becomes each of its size in turn, so that the earlier ones are not held.
 */
export async function develop(
  picture: Raster,
  development: Development,
  quality: Quality,
  onPicture: OnPicture,
  onProgress?: OnProgress,
): Promise<void> {
  const { plan, photo, enhancedSize } = development;
  await onPicture(["option1"], picture);

  picture.data = removeScreen(picture, plan.screen, photo).data;
  await releaseMemory();
  const size = quality === "full" ? enhancedSize : fitWithin(enhancedSize, PREVIEW_SIDE);
  const enlarged = await restore(picture, development, size, onProgress);
  await releaseMemory();
  await show(enlarged ? ["option2"] : ["option2", "option3"], picture, development, onPicture);
  const enhanced = enlarged ? await enlarged() : picture;
  if (enlarged) await show(["option3"], enhanced, development, onPicture);

  if (!plan.palette && !development.colours) return;
  await releaseMemory();
  enhanced.data = (await inColour(enhanced, development)).data;
  await onPicture(["colour"], enhanced);
}
