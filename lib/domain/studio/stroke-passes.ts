import type { Size } from "../size";
import { areAligned, strokeAtSource } from "./copy-source";
import type { Stroke } from "./edits";
import { sketchStrokes } from "./paint-strokes";

/** The filler runs once for all its Mend strokes, and then its copies are made in turn. */
export interface Pass {
  mends: Stroke[];
  /** The strokes of each are aligned, and take their tone together, from around them all. */
  copies: Stroke[][];
}

/** Where some strokes have been. */
class Trace {
  private readonly plane: Uint8Array;

  constructor(private readonly photo: Size) {
    this.plane = sketchStrokes([], photo);
  }

  add(...strokes: Stroke[]): void {
    sketchStrokes(strokes, this.photo).forEach((paint, at) => (this.plane[at] ||= paint));
  }

  meets(stroke: Stroke): boolean {
    return sketchStrokes([stroke], this.photo).some((paint, at) => paint && this.plane[at]);
  }
}

/** As few passes as give each Mend and Copy stroke the picture that it was painted on. */
export function passesOf(strokes: Stroke[], photo: Size): Pass[] {
  let pass: Pass = { mends: [], copies: [] };
  const passes = [pass];
  let [usedByCopies, latestCopy] = [new Trace(photo), new Trace(photo)];
  for (const stroke of strokes) {
    if (stroke.brush === "mend") {
      if (pass.copies.length > 0 && usedByCopies.meets(stroke)) {
        pass = { mends: [], copies: [] };
        passes.push(pass);
        usedByCopies = new Trace(photo);
      }
      pass.mends.push(stroke);
    }
    if (stroke.brush !== "copy") continue;
    const [latest, atSource] = [pass.copies.at(-1), strokeAtSource(stroke)];
    if (latest && areAligned(latest[0], stroke) && !latestCopy.meets(atSource)) latest.push(stroke);
    else {
      pass.copies.push([stroke]);
      latestCopy = new Trace(photo);
    }
    latestCopy.add(stroke);
    usedByCopies.add(stroke, atSource);
  }
  return passes;
}
