import { clamp } from "@/lib/domain/numbers";
import type { Pair } from "@/lib/imaging/pixels/affine";
import { blurred, productOf } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf, valueAt } from "@/lib/imaging/pixels/fields";
import type { FaceView } from "./face-view";
import { type Flow, flowed, refinedFlow, stillFlow } from "./flow";

/** All in eye gaps. How far a landmark draws the skin around it. */
const PULL = 0.16;
/** The sizes of detail by which the landmarks' flow is refined. */
const GRAINS = [0.055, 0.026];
/** Beyond this from the landmarks' flow, it has followed damage or a shadow. */
const MOST_REFINEMENT = 0.07;

/** The brightness of one face's view. */
export interface SeenFace {
  generated: Field;
  print: Field;
  /** From 0 to 1: how surely the print shows its own picture. */
  sound: Field;
}

/** Takes each landmark from where the print has it. The pairs are in the view's pixels. */
function flowAlong(pairs: Pair[], view: FaceView, sound: Field): Flow {
  const [{ across, down }, weights] = [stillFlow(view), fieldOf(view, () => 0)];
  for (const { from, to } of pairs) {
    const [x, y] = [from.x, from.y].map((place) => clamp(Math.round(place), 0, view.width - 1));
    const [at, weight] = [y * view.width + x, valueAt(sound, to.x, to.y)];
    weights.values[at] += weight;
    across.values[at] += weight * (to.x - from.x);
    down.values[at] += weight * (to.y - from.y);
  }
  const sigma = PULL * view.eyeGap;
  // A third of one landmark's pull, so that the flow dies away where there is none.
  const rest = 1 / (3 * 2 * Math.PI * sigma ** 2);
  const total = blurred(weights, sigma).values;
  const spread = (sums: Field): Field => {
    const { values } = blurred(sums, sigma);
    return fieldOf(view, (at) => values[at] / (total[at] + rest));
  };
  return { across: spread(across), down: spread(down) };
}

function heldNear(start: Field, refined: Field, reach: number): Field {
  return fieldOf(
    start,
    (at) => start.values[at] + reach * Math.tanh((refined.values[at] - start.values[at]) / reach),
  );
}

/** The flow that lays the print's face on the generated one. */
export function flowToPrint(seen: SeenFace, view: FaceView, pairs: Pair[], face: Field): Flow {
  const start = flowAlong(pairs, view, blurred(seen.sound, (PULL * view.eyeGap) / 2));
  const weights = productOf(face, flowed(seen.sound, start));
  const grains = GRAINS.map((grain) => Math.max(1, grain * view.eyeGap));
  const flow = refinedFlow(start, { fixed: seen.generated, moving: seen.print, weights }, grains);
  const reach = MOST_REFINEMENT * view.eyeGap;
  return {
    across: heldNear(start.across, flow.across, reach),
    down: heldNear(start.down, flow.down, reach),
  };
}

/** The other way round, so it gives the generated face the print's shape. It ends with the head. */
export function reshaping({ across, down }: Flow, head: Field): Flow {
  const back = (part: Field) => fieldOf(part, (at) => -part.values[at] * head.values[at]);
  const rough = { across: back(across), down: back(down) };
  return { across: flowed(rough.across, rough), down: flowed(rough.down, rough) };
}
