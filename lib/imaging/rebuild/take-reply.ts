// From a generated picture's file to the files that a try keeps.
import type { RebuildFindings } from "@/lib/domain/rebuild/findings";
import { CANVAS_SIDE } from "@/lib/domain/results/sizes";
import { fitWithin, longSideOf, type Size } from "@/lib/domain/size";
import type { Adjustments } from "@/lib/domain/studio/adjustments";
import type { HostedFailure } from "@/lib/domain/studio/hosted";
import { decodeArrival } from "@/lib/imaging/decode/decode-arrival";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { colourBeyondToning } from "@/lib/imaging/engine/colour/tint";
import { type Face, facesOn } from "@/lib/imaging/engine/faces/face";
import { PREVIEW_SIDE } from "@/lib/imaging/engine/look-at";
import { chained, moved, rescaling, scaleOf } from "@/lib/imaging/pixels/affine";
import { readPicture, readPlane, sizeOfOwnFile } from "@/lib/imaging/pixels/own-files";
import { encodePng, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { warped } from "@/lib/imaging/pixels/warp";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { fitRebuild, likelyDamage, type Rebuild } from "./fit-rebuild";

/** In levels of colour that the tones do not explain. A merely toned picture has less. */
const LEAST_COLOUR = 3;

interface Reply {
  reply: Uint8Array;
  /** Web copies of the whole photo. */
  original: Uint8Array;
  restored: Uint8Array;
  damageMap: Uint8Array;
  chance: Uint8Array;
  photo: Size;
  /** In the pixels of the full size. */
  faces: Face[];
  framing: Adjustments;
  wantsColours: boolean;
}

export interface TryFiles {
  /** The canvas, as a PNG of ours, in place of the file that came. */
  reply: Uint8Array;
  "faces.json": Uint8Array;
  "invented.png": Uint8Array;
  /** The original in the canvas's framing. */
  "before.jpg": Uint8Array;
  /** The canvas in the original's framing. */
  "colours.png"?: Uint8Array;
}

export async function openCanvas(file: Uint8Array): Promise<Raster> {
  return shrinkTo((await decodeArrival(file)).picture, CANVAS_SIDE);
}

async function inCanvasFraming(
  original: Uint8Array,
  print: Size,
  { toPrint, findings }: Rebuild,
): Promise<Raster> {
  const size = fitWithin(findings.size, PREVIEW_SIDE);
  const map = chained(rescaling(size, findings.size), toPrint);
  const needed = fitWithin(await sizeOfOwnFile(original), longSideOf(print) / scaleOf(map));
  const toSource = chained(map, rescaling(print, needed));
  return warped(await readPicture(original, needed), size, (pixel) => moved(pixel, toSource));
}

export async function takeReply(
  request: Reply,
): Promise<{ files: TryFiles; findings: RebuildFindings } | { failure: HostedFailure }> {
  const canvas = await openCanvas(request.reply).catch((error: unknown) => {
    if (!isPhotoRefusal(error)) throw error;
  });
  if (!canvas) return { failure: "unavailable" };
  if (request.wantsColours && colourBeyondToning(canvas) < LEAST_COLOUR)
    return { failure: "uncoloured" };

  const size = fitWithin(request.photo, PREVIEW_SIDE);
  const print = {
    restored: await readPicture(request.restored, size),
    damage: likelyDamage(
      await readPlane(request.damageMap, size),
      await readPlane(request.chance, size),
    ),
    faces: facesOn(size, request.faces, request.photo),
    framing: request.framing,
  };
  const rebuild = await fitRebuild(print, canvas);
  if ("refusal" in rebuild) return { failure: rebuild.refusal };
  const files = {
    reply: await encodePhoto(canvas, "png"),
    "faces.json": Buffer.from(JSON.stringify(rebuild.changes)),
    "invented.png": await encodePng(rebuild.invented),
    "before.jpg": await makeWebCopy(
      await inCanvasFraming(request.original, size, rebuild),
      SIDES.web,
    ),
    ...(request.wantsColours && { "colours.png": await encodePng(await rebuild.colours()) }),
  };
  return { files, findings: rebuild.findings };
}
