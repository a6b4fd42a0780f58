import type { Face } from "@/lib/imaging/engine/faces/face";
import { type Affine, fitSimilarity, inverseOf, moved } from "@/lib/imaging/pixels/affine";
import { fieldOf, valueAt } from "@/lib/imaging/pixels/fields";
import { widened } from "@/lib/imaging/pixels/outlines";
import type { SeenFace } from "./face-shape";
import { areaInside, type FaceView } from "./face-view";
import { refinedFlow, stillFlow } from "./flow";

/** All in eye gaps. The hair, the ears and the neck lie this far beyond the face's outline. */
const SURROUNDINGS = { from: 0.15, middle: 0.3, to: 0.55 };
const SOFTNESS = 0.06;
const GRAIN = 0.055;

/**
 * The shift, turn and growth, in the view, that lay the print's head on the generated one. Landmarks
 * alone would keep a face that has grown or slid within its head.
 */
export function placeHead(seen: SeenFace, view: FaceView, { landmarks: { oval } }: Face): Affine {
  const [inner, outer] = [SURROUNDINGS.from, SURROUNDINGS.to].map(
    (margin) => areaInside(view, [oval], margin, SOFTNESS).values,
  );
  const weights = fieldOf(view, (at) => (outer[at] - inner[at]) * seen.sound.values[at]);
  const { across, down } = refinedFlow(
    stillFlow(view),
    { fixed: seen.generated, moving: seen.print, weights },
    [Math.max(1, GRAIN * view.eyeGap)],
  );
  const ovalInView = oval.map((point) => moved(point, inverseOf(view.toCanvas)));
  return fitSimilarity(
    widened(ovalInView, SURROUNDINGS.middle * view.eyeGap).map(({ x, y }) => ({
      from: { x, y },
      to: { x: x + valueAt(across, x, y), y: y + valueAt(down, x, y) },
    })),
  );
}
