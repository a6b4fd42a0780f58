import { centreOf, distance } from "@/lib/domain/prepare/geometry";
import { faceMesh } from "../models";
import type { Face, Landmarks } from "./face";
import { chanceFrom, type Sighting } from "./sight-faces";
import { inPicture, type Viewer } from "./views";

const VIEW = { width: 192, height: 192 };
/** The mesh has learnt from views this many faces wide. */
const ROOM = 1.5;

/** Which of the mesh's 468 points make each outline. */
const EYES = [
  [33, 246, 161, 160, 159, 158, 157, 173, 133, 155, 154, 153, 145, 144, 163, 7],
  [263, 466, 388, 387, 386, 385, 384, 398, 362, 382, 381, 380, 374, 373, 390, 249],
];
const BROWS = [
  [70, 63, 105, 66, 107, 55, 65, 52, 53, 46],
  [300, 293, 334, 296, 336, 285, 295, 282, 283, 276],
];
const NOSE = [197, 419, 456, 420, 429, 358, 327, 326, 2, 97, 98, 129, 209, 198, 236, 196];
const MOUTH = [
  0, 267, 269, 270, 409, 291, 375, 321, 405, 314, 17, 84, 181, 91, 146, 61, 185, 40, 39, 37,
];
const OVAL = [
  10, 338, 297, 332, 284, 251, 389, 356, 454, 323, 361, 288, 397, 365, 379, 378, 400, 377, 152, 148,
  176, 149, 150, 136, 172, 58, 132, 93, 234, 127, 162, 21, 54, 103, 67, 109,
];
/** The top, the chin, and the cheeks before each ear. */
const EXTREMES = [10, 152, 234, 454];

/** A face's landmarks, and where the mesh would rather have looked for them. */
export interface Fit extends Sighting {
  face: Face;
}

export async function fitMesh(viewer: Viewer, { x, y, side, tilt }: Sighting): Promise<Fit> {
  const view = { ...VIEW, x, y, tilt, step: (ROOM * side) / VIEW.width };
  const { points, odds } = await faceMesh.run({ pixels: viewer.show(view) });
  const outline = (numbers: number[]) =>
    numbers.map((number) => inPicture(view, points.data[3 * number], points.data[3 * number + 1]));
  const depthOf = (numbers: number[]) =>
    numbers.reduce((sum, number) => sum + points.data[3 * number + 2], 0) / numbers.length;

  const landmarks: Landmarks = {
    eyes: [outline(EYES[0]), outline(EYES[1])],
    brows: [outline(BROWS[0]), outline(BROWS[1])],
    nose: outline(NOSE),
    mouth: outline(MOUTH),
    oval: outline(OVAL),
  };
  const [left, right] = landmarks.eyes.map(centreOf);
  const deeper = (depthOf(EYES[1]) - depthOf(EYES[0])) * view.step;
  const [top, chin, ...cheeks] = outline(EXTREMES);
  const middle = centreOf([top, chin, ...cheeks]);
  return {
    ...middle,
    side: distance(top, chin),
    tilt: Math.atan2(top.x - chin.x, chin.y - top.y),
    chance: chanceFrom(odds.data[0]),
    face: { ...middle, eyeGap: Math.hypot(distance(left, right), deeper), landmarks },
  };
}
