import { distance } from "@/lib/domain/prepare/geometry";
import type { FaceOutcome } from "@/lib/domain/rebuild/findings";
import type { Face } from "@/lib/imaging/engine/faces/face";
import { Viewer } from "@/lib/imaging/engine/faces/views";
import {
  type Affine,
  chained,
  fitSimilarity,
  inverseOf,
  moved,
  scaleOf,
} from "@/lib/imaging/pixels/affine";
import { seenThrough } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf, meanOf } from "@/lib/imaging/pixels/fields";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { type FaceChange, faceChangeOf } from "./face-change";
import { changeOfFeatures, resemblanceOf } from "./face-features";
import { flowToPrint, reshaping, type SeenFace } from "./face-shape";
import { areasOf, viewOf } from "./face-view";
import { flowed } from "./flow";
import { withoutMissedFlaws } from "./missed-flaws";
import { findMissedFaces, pairLandmarks } from "./pair-face";
import { placeHead } from "./place-head";
import { darken, gainOfSkin, type Relighting, skinOf, type Tints } from "./skin-tone";

/** In the print's pixels. A smaller face has no features to give, and only a larger one is judged. */
const EYE_GAP = { smallest: 11, judged: 20 };
/** The share of its features that the print must have to give them, and to be judged by them. */
const SURVIVING = { least: 0.4, judged: 0.8 };
/** Another person's face, laid over a portrait, mostly stays under this. */
const SAME_PERSON = 0.72;

/** The two pictures, each with its brightness. */
export interface Pairing {
  canvas: Raster;
  generated: Field;
  print: Raster;
  printed: Field;
  /** From 0 to 1, on the print: how surely it shows its own picture. */
  sound: Field;
  toPrint: Affine;
}

export interface FaceResult {
  /** On the canvas. */
  face: Face;
  outcome: FaceOutcome;
  change?: FaceChange;
}

interface Setting extends Pairing {
  viewers: { canvas: Viewer; print: Viewer };
  relit: Relighting;
  tints: Tints;
}

async function putBack(
  face: Face,
  neighbours: Face[],
  setting: Setting,
): Promise<Omit<FaceResult, "face">> {
  const printEyeGap = face.eyeGap * scaleOf(setting.toPrint);
  if (printEyeGap < EYE_GAP.smallest) return { outcome: "too_small" };

  const view = viewOf(face);
  const pairs = await pairLandmarks(face, setting.viewers, setting.toPrint);
  const generated = seenThrough(setting.generated, view.toCanvas, view);
  const seenBy = (toPrint: Affine): SeenFace => ({
    generated,
    print: seenThrough(setting.printed, toPrint, view),
    sound: seenThrough(setting.sound, toPrint, view),
  });
  const byLandmarks = chained(view.toCanvas, pairs ? fitSimilarity(pairs) : setting.toPrint);
  const toPrint = chained(placeHead(seenBy(byLandmarks), view, face), byLandmarks);
  const seen = seenBy(toPrint);
  const areas = areasOf(view, face, neighbours);
  const [fromCanvas, fromPrint] = [inverseOf(view.toCanvas), inverseOf(toPrint)];
  const pairsInView = (pairs ?? []).map(({ from, to }) => ({
    from: moved(from, fromCanvas),
    to: moved(to, fromPrint),
  }));
  const flow = flowToPrint(seen, view, pairsInView, areas.face);
  const laid = { ...seen, print: flowed(seen.print, flow), sound: flowed(seen.sound, flow) };

  const surviving = meanOf(laid.sound, areas.features);
  if (surviving < SURVIVING.least) return { outcome: "lost" };
  if (resemblanceOf(laid, view, areas) < SAME_PERSON) {
    const isPlain = pairs && printEyeGap >= EYE_GAP.judged && surviving >= SURVIVING.judged;
    return { outcome: isPlain ? "other_person" : "lost" };
  }

  const added = changeOfFeatures(
    { ...laid, print: withoutMissedFlaws(laid, view, areas) },
    view,
    areas,
    printEyeGap,
  );
  const gain = gainOfSkin(laid, areas, setting.relit);
  if (gain < 1) {
    const skin = skinOf(face, view, areas, seen.generated, setting.tints);
    darken(added, seen.generated, skin, gain);
  }
  const change = await faceChangeOf(view, reshaping(flow, areas.head), seen.generated, added);
  return { outcome: "put_back", change };
}

function tintsOf(canvas: Raster): Tints {
  const { data } = canvas;
  return {
    warmth: fieldOf(canvas, (at) => data[3 * at] - data[3 * at + 2]),
    pinkness: fieldOf(canvas, (at) => data[3 * at] - data[3 * at + 1]),
  };
}

/** Each face that either picture shows on the canvas, largest first. */
export async function putFacesBack(
  pairing: Pairing,
  found: { onCanvas: Face[]; onPrint: Face[] },
  relit: Relighting,
): Promise<FaceResult[]> {
  const { canvas, print, toPrint } = pairing;
  const viewers = { canvas: new Viewer(canvas, false), print: new Viewer(print, false) };
  const missed = found.onPrint.filter((face) =>
    found.onCanvas.every((other) => distance(moved(other, toPrint), face) > face.eyeGap),
  );
  const { seen, unseen } = await findMissedFaces(
    missed,
    viewers.canvas,
    canvas,
    inverseOf(toPrint),
  );
  const faces = [...found.onCanvas, ...seen];
  const setting = { ...pairing, viewers, relit, tints: tintsOf(canvas) };
  const results: FaceResult[] = unseen.map((face) => ({ face, outcome: "missing" }));
  for (const face of faces) {
    const neighbours = faces.filter((other) => other !== face);
    results.push({ face, ...(await putBack(face, neighbours, setting)) });
  }
  return results.sort((first, second) => second.face.eyeGap - first.face.eyeGap);
}
