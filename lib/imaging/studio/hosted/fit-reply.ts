import type { GuideFindings } from "@/lib/domain/results/report";
import { fitWithin, type Size } from "@/lib/domain/size";
import type { HostedFailure, HostedTool } from "@/lib/domain/studio/hosted";
import { PAINT } from "@/lib/domain/studio/paint-strokes";
import { decodeArrival } from "@/lib/imaging/decode/decode-arrival";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { colourBeyondToning } from "@/lib/imaging/engine/colour/tint";
import { fitGuide, GUIDE_SIDE } from "@/lib/imaging/guide/fit-guide";
import { lineUp } from "@/lib/imaging/guide/line-up";
import { maskWhere } from "@/lib/imaging/pixels/masks";
import { readPlane } from "@/lib/imaging/pixels/own-files";
import { blankRaster, encodePng, type Raster } from "@/lib/imaging/pixels/raster";
import { inPixels, readBox } from "@/lib/imaging/pixels/tiles";
import { applyStrokes } from "@/lib/imaging/render/apply-edits";
import { paintOverRepairs } from "@/lib/imaging/render/paint-repairs";
import { readLayers, readOriginal, type Recipe } from "@/lib/imaging/render/recipe";
import { restoredAt } from "@/lib/imaging/render/render";
import { sentSizeOf } from "./prepare-request";

/** In levels of colour that the tones do not explain. A merely toned picture has less. */
const LEAST_COLOUR = 3;

interface Reply {
  /** Of the photo as it was when the picture was asked for. */
  recipe: Recipe;
  /** The detector's chances, as a PNG. */
  chance: Uint8Array;
  reply: Uint8Array;
  tool: HostedTool;
  /** Whether it answers a picture that we extended. */
  wasSent: boolean;
}

/** The pictures are PNGs. */
export type FittedReply =
  { picture: Uint8Array; area?: Uint8Array; findings?: GuideFindings } | { failure: HostedFailure };

function withoutExtension(theirs: Raster, photo: Size): Raster {
  const sent = sentSizeOf(photo);
  const shown = {
    left: 0,
    top: 0,
    width: photo.width / sent.width,
    height: photo.height / sent.height,
  };
  return readBox(theirs, inPixels(shown, theirs));
}

async function fitRebuild({ recipe, chance }: Reply, theirs: Raster): Promise<FittedReply> {
  const size = fitWithin(recipe.photo, GUIDE_SIDE);
  const layers = await readLayers(recipe, size);
  const paint = await paintOverRepairs(recipe.edits.strokes, recipe.photo, layers.damageMap);
  await applyStrokes(layers, recipe.edits.strokes, recipe);
  const print = {
    original: await readOriginal(recipe, size),
    repaired: layers.repaired,
    damage: layers.damageMap,
    chance: await readPlane(chance, size),
    kept: maskWhere(size, (index) => paint[index] === PAINT.keep),
  };
  const fitted = await fitGuide(print, theirs);
  if ("failure" in fitted) return fitted;
  return {
    picture: await encodePng(fitted.picture),
    area: await encodePng(fitted.area),
    findings: fitted.findings,
  };
}

async function fitColours({ recipe }: Reply, theirs: Raster): Promise<FittedReply> {
  const restored = await restoredAt(recipe, fitWithin(recipe.photo, GUIDE_SIDE));
  const linedUp = await lineUp(restored, theirs, blankRaster(restored, 1));
  if (!linedUp) return { failure: "misaligned" };
  if (colourBeyondToning(linedUp.picture) < LEAST_COLOUR) return { failure: "uncoloured" };
  return { picture: await encodePng(linedUp.picture) };
}

/** Lines a generated picture up with the photo. */
export async function fitReply(request: Reply): Promise<FittedReply> {
  const { recipe, reply, tool, wasSent } = request;
  const scan = await decodeArrival(reply).catch((error: unknown) => {
    if (!isPhotoRefusal(error)) throw error;
  });
  if (!scan) return { failure: "unavailable" };
  return (tool === "rebuild" ? fitRebuild : fitColours)(
    request,
    wasSent ? withoutExtension(scan.picture, recipe.photo) : scan.picture,
  );
}
