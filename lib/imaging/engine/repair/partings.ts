import { grow, maskOf, regionsOf } from "../pixels/masks";
import { lumaAt, type Raster } from "../pixels/raster";
import { level, meanOf } from "./certainty";
import { type Shape, shapeOf } from "./shape";

/** A parting gets a middling chance. With a higher mean it is a scratch. */
const CHANCE = { least: 0.35, most: 0.7 };
/** From the middle of a face, in its own size. A crack would run on into the face or the backdrop. */
const CROWN = { aside: 0.45, from: 0.15, to: 1.1 };
const SHORTEST = 0.2;
const SLENDERNESS = 3;
/** In radians from upright. */
const MOST_LEAN = 0.4;
/** The scalp is this many levels lighter than the hair on both sides. */
const LIGHTER = 15;
/** Of the face's brightness. Anything lighter beside the line is the forehead. */
const DARK_HAIR = 0.7;
/** The mask is grown later, and the parting's soft rim would go with it. */
const RIM = 3;

interface Face extends Shape {
  brightness: number;
}

function liesOnCrown({ width }: Raster, line: number[], face: Shape): boolean {
  const size = Math.sqrt(face.area);
  return line.every((index) => {
    const aside = Math.abs((index % width) - face.x) / size;
    const above = (face.y - Math.floor(index / width)) / size;
    return aside < CROWN.aside && above > CROWN.from && above < CROWN.to;
  });
}

const brightnessOf = ({ data }: Raster, region: number[], step = 0) =>
  region.reduce((sum, index) => sum + lumaAt(data, (index + step) * 3), 0) / region.length;

function isParting(photo: Raster, line: number[], face: Face): boolean {
  if (!liesOnCrown(photo, line, face)) return false;
  const shape = shapeOf(photo, line);
  const step = Math.ceil(shape.width);
  const hair = Math.max(brightnessOf(photo, line, -step), brightnessOf(photo, line, step));
  return (
    shape.length > Math.max(SHORTEST * Math.sqrt(face.area), SLENDERNESS * shape.width) &&
    Math.PI / 2 - Math.abs(shape.direction) < MOST_LEAN &&
    hair < DARK_HAIR * face.brightness &&
    brightnessOf(photo, line) > hair + LIGHTER
  );
}

/** The pale, upright lines in the hair above faces, which the networks all take for creases. */
export function partingMask(photo: Raster, detected: Raster, faces: number[][]): Raster {
  const faceShapes = faces.map((face) => ({
    ...shapeOf(photo, face),
    brightness: brightnessOf(photo, face),
  }));
  const partings = regionsOf(detected, level(CHANCE.least))
    .filter((line) => meanOf(detected, line) < CHANCE.most)
    .filter((line) => faceShapes.some((face) => isParting(photo, line, face)));
  return grow(maskOf(photo, partings), RIM);
}
