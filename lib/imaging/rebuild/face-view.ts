import { ramp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { type Face, featuresOf } from "@/lib/imaging/engine/faces/face";
import { type Affine, inverseOf, moved } from "@/lib/imaging/pixels/affine";
import { blurred } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf } from "@/lib/imaging/pixels/fields";
import { type Outline, pixelsInside, widened } from "@/lib/imaging/pixels/outlines";

/** In a view's pixels. Finer detail than this shows is pores and lashes, which stay the generated ones. */
const WIDEST_EYE_GAP = 48;
/** In eye gaps: a head, and room for a change to fade out. */
const SIDE = 4;

/** A square around one face of the canvas. */
export interface FaceView extends Size {
  toCanvas: Affine;
  /** In its own pixels. */
  eyeGap: number;
}

export function viewOf(face: Face): FaceView {
  const eyeGap = Math.min(WIDEST_EYE_GAP, face.eyeGap);
  const [side, step] = [Math.round(SIDE * eyeGap), face.eyeGap / eyeGap];
  const [x0, y0] = [face.x - (step * side) / 2, face.y - (step * side) / 2];
  return {
    width: side,
    height: side,
    eyeGap,
    toCanvas: { xx: step, xy: 0, x0, yx: 0, yy: step, y0 },
  };
}

/** 1 inside the canvas's outlines. `margin` and `softness` are in eye gaps. */
export function areaInside(
  view: FaceView,
  outlines: Outline[],
  margin: number,
  softness: number,
): Field {
  const [area, toView] = [fieldOf(view, () => 0), inverseOf(view.toCanvas)];
  for (const outline of outlines) {
    const seen = outline.map((point) => moved(point, toView));
    for (const index of pixelsInside(widened(seen, margin * view.eyeGap), view))
      area.values[index] = 1;
  }
  return blurred(area, softness * view.eyeGap);
}

/** Each from 0 to 1, with soft edges. */
export interface FaceAreas {
  /** As far as its change of shape reaches, which is not into a neighbour's face. */
  head: Field;
  face: Field;
  /** The eyes, brows, nose and mouth. */
  features: Field;
  /** Between the lids. */
  eyes: Field;
}

export function areasOf(view: FaceView, face: Face, neighbours: Face[]): FaceAreas {
  const { oval, brows, eyes } = face.landmarks;
  const around = areaInside(view, [oval], 0.2, 0.15).values;
  const taken = areaInside(
    view,
    neighbours.map(({ landmarks }) => landmarks.oval),
    0.05,
    0.1,
  ).values;
  const features = [...featuresOf(face).map(({ outline }) => outline), ...brows];
  return {
    head: fieldOf(view, (at) => ramp(around[at], 0.02, 0.98) * (1 - taken[at])),
    face: areaInside(view, [oval], 0, 0.06),
    features: areaInside(view, features, 0.1, 0.06),
    eyes: areaInside(view, eyes, 0.015, 0.025),
  };
}
