import { ramp } from "@/lib/domain/numbers";
import type { RebuildFindings, RebuildRefusal } from "@/lib/domain/rebuild/findings";
import { fitWithin } from "@/lib/domain/size";
import {
  type Framing,
  cropInPixels,
  framedSize,
  NO_FRAMING,
} from "@/lib/domain/studio/adjustments";
import { boxOfFace, type Face } from "@/lib/imaging/engine/faces/face";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { type Affine, chained, moved, rescaling, turningBack } from "@/lib/imaging/pixels/affine";
import { levelsOf, seenThrough } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf } from "@/lib/imaging/pixels/fields";
import { markedShare } from "@/lib/imaging/pixels/masks";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { inShares } from "@/lib/imaging/pixels/tiles";
import { warped } from "@/lib/imaging/pixels/warp";
import { compareWhole } from "./compare-whole";
import type { FaceChange } from "./face-change";
import { findPlacement } from "./find-placement";
import { keypointsOf } from "./keypoints";
import { putFacesBack } from "./put-faces-back";

/** Two pictures of one photo match in more places than this, and two portraits in one pose in fewer. */
const LEAST_SUPPORT = 30;
/** The detector's chances, of 255. Any eye or nostril gets a lower one. */
const SUSPECTED = { from: 77, to: 153 };
/** Colour needs no more. */
const COLOURS_SIDE = 600;

/** What the engine made of the print, all at one size. */
export interface RestoredPrint {
  restored: Raster;
  /** From 0 to 255: how likely each pixel is damage, or a repair of it. */
  damage: Raster;
  faces: Face[];
  /** How she has cropped and turned it, which is what a model most likely got. */
  framing?: Framing;
}

export interface Rebuild {
  changes: FaceChange[];
  findings: RebuildFindings;
  /** A small mask of the canvas. */
  invented: Raster;
  /** From the canvas's pixels to those of `restored`. */
  toPrint: Affine;
  /** The canvas in the print's framing. */
  colours(): Promise<Raster>;
}

/** A model sets a print upright that was scanned on its side, so after hers each way up is tried. */
function framingsToTry(hers: Framing): Framing[] {
  const whole = [0, 1, 3, 2].map((turns) => ({ crop: null, turns }));
  return [hers, ...whole.filter(({ turns }) => hers.crop || turns !== hers.turns)];
}

function placeOnPrint(generated: Field, printed: Field, hers: Framing): Affine | undefined {
  const keypoints = keypointsOf(generated);
  for (const framing of framingsToTry(hers)) {
    const part = cropInPixels(framing.crop, printed);
    const turned = turningBack(part, framing.turns);
    const back = { ...turned, x0: turned.x0 + part.left, y0: turned.y0 + part.top };
    const seen = seenThrough(printed, back, framedSize(printed, framing));
    const placement = findPlacement(keypoints, keypointsOf(seen));
    if (placement && placement.support >= LEAST_SUPPORT) return chained(placement.map, back);
  }
  return undefined;
}

/** Finds how to give each face of a generated picture, the canvas, the shape and features of the print's. */
export async function fitRebuild(
  { restored: print, damage, faces, framing = NO_FRAMING }: RestoredPrint,
  canvas: Raster,
): Promise<Rebuild | { refusal: RebuildRefusal }> {
  const [generated, printed] = [levelsOf(canvas), levelsOf(print)];
  const toPrint = placeOnPrint(generated, printed, framing);
  if (!toPrint) return { refusal: "other_photo" };

  const sound = fieldOf(damage, (at) => 1 - damage.data[at] / 255);
  const pairing = { canvas, generated, print, printed, sound, toPrint };
  const onCanvas = await findFaces(canvas);
  const whole = compareWhole(pairing, onCanvas);
  const results = await putFacesBack(pairing, { onCanvas, onPrint: faces }, whole.relit);
  const outcomes = results.map(({ outcome }) => outcome);
  if (outcomes.includes("other_person") && !outcomes.includes("put_back"))
    return { refusal: "other_person" };

  return {
    changes: results.flatMap(({ change }) => change ?? []),
    findings: {
      size: { width: canvas.width, height: canvas.height },
      faces: results.map(({ face, outcome }) => ({
        outcome,
        box: inShares(boxOfFace(face, canvas), canvas),
      })),
      inventedShare: markedShare(whole.invented),
    },
    invented: whole.invented,
    toPrint,
    async colours() {
      const [size, small] = [fitWithin(print, COLOURS_SIDE), await shrinkTo(canvas, COLOURS_SIDE)];
      const [toLarge, toSmall] = [rescaling(size, print), rescaling(canvas, small)];
      return warped(small, size, (pixel) => moved(whole.onCanvas(moved(pixel, toLarge)), toSmall));
    },
  };
}

/** What was repaired, and what the detector only suspected. */
export function likelyDamage(damageMap: Raster, chance: Raster): Raster {
  return {
    ...damageMap,
    data: damageMap.data.map((level, at) =>
      Math.max(level, 255 * ramp(chance.data[at], SUSPECTED.from, SUSPECTED.to)),
    ),
  };
}
