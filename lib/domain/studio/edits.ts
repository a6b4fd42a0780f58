import { type AllAdjustments, NO_ADJUSTMENTS, WHOLE_CROP } from "./adjustments";

export const BRUSHES = ["mend", "keep", "copy"] as const;
export type Brush = (typeof BRUSHES)[number];

export type Point = [x: number, y: number];

/** A round brush's path, in pixels of the full-size photo. One point makes a dab. */
export interface Stroke {
  /** Chosen by the sender. Strokes without one are told apart by their shape. */
  id?: string;
  brush: Brush;
  radius: number;
  points: Point[];
  /** For Mend: only clear flaws go, and what looks sound stays. */
  isGentle?: boolean;
  /** For Keep: it takes back each repair that its path crosses, or else the nearest in its radius. */
  isWholeRepair?: boolean;
  /** With `isWholeRepair`: it takes back all in its radius, and every repair that is joined to that. */
  includesJoined?: boolean;
  /** For Copy: the place that is copied to its first point. */
  source?: Point;
  /** For Copy: left and right change places. */
  isMirrored?: boolean;
}

/** A Mend stroke on one generated picture, in its pixels. */
export interface RebuiltStroke extends Stroke {
  rebuildId: string;
}

/** Whether a stroke points at single repairs, and paints nothing itself. */
export function isPointer({ brush, isWholeRepair, includesJoined }: Stroke): boolean {
  return brush === "keep" && Boolean(isWholeRepair) && !includesJoined;
}

export function strokesOf(brush: Brush, strokes: Stroke[]): Stroke[] {
  return strokes.filter((stroke) => stroke.brush === brush);
}

export function strokesOnTry({ rebuiltStrokes }: Edits, id: string): RebuiltStroke[] {
  return rebuiltStrokes.filter(({ rebuildId }) => rebuildId === id);
}

/** "Her dress was blue": a place in pixels of the full-size photo, and a colour as `#rrggbb`. */
export interface ColourHint {
  /** As for a stroke. */
  id?: string;
  x: number;
  y: number;
  colour: string;
}

export const MAX_COLOUR_HINTS = 20;
export const TOO_MANY_HINTS = `You can choose at most ${MAX_COLOUR_HINTS} colors.`;

/** What the customer puts on the photo. Each is added and removed on its own. */
export type Mark = Stroke | RebuiltStroke | ColourHint;

/** All that the customer has changed. Each result is made afresh from this and the original. */
export interface Edits extends AllAdjustments {
  /** Where strokes overlap, the later one wins. */
  strokes: Stroke[];
  /** How much of the colour correction is applied, in percent. */
  colourStrength: number;
  /** Overrules the engine, unless it is null. */
  isNegative: boolean | null;
  /** How strong the colours of the In Color option are, in percent. */
  addedColour: number;
  colourHints: ColourHint[];
  isBackdropEvened: boolean;
  /** The try that the Rebuilt version shows; null for the latest. */
  rebuildId: string | null;
  /** Of its faces, in percent: from as generated to as in the print. */
  likeness: number;
  rebuiltStrokes: RebuiltStroke[];
  /** Up to format 2, generated parts and colours went into the other options. This keeps them there. */
  keepsPastedParts: boolean;
}

export const NO_EDITS: Edits = {
  strokes: [],
  colourStrength: 100,
  isNegative: null,
  addedColour: 100,
  colourHints: [],
  ...NO_ADJUSTMENTS,
  isBackdropEvened: false,
  rebuildId: null,
  likeness: 100,
  rebuiltCrop: null,
  rebuiltTurns: 0,
  rebuiltBrightness: 0,
  rebuiltWarmth: 0,
  rebuiltTone: "own",
  rebuiltStrokes: [],
  keepsPastedParts: false,
};

export type MarkList = "strokes" | "colourHints" | "rebuiltStrokes";
export type Setting = Exclude<keyof Edits, MarkList>;

const SETTINGS = Object.entries(NO_EDITS)
  .filter(([, value]) => !Array.isArray(value))
  .map(([name]) => name as Setting);

/** The database gives a crop's fields in an order of its own. */
const CROP_FIELDS = Object.keys(WHOLE_CROP);

export function isSameSetting(first: Edits[Setting] | undefined, second: Edits[Setting]): boolean {
  return JSON.stringify(first, CROP_FIELDS) === JSON.stringify(second, CROP_FIELDS);
}

/** Those that are not at their default. */
export function changedSettings(edits: Edits): Setting[] {
  return SETTINGS.filter((name) => !isSameSetting(edits[name], NO_EDITS[name]));
}

export function settingsIn(change: Partial<Edits>): Setting[] {
  return SETTINGS.filter((name) => name in change);
}

export function hasEdits(edits: Edits): boolean {
  return [edits.strokes, edits.colourHints, changedSettings(edits)].some(
    ({ length }) => length > 0,
  );
}

export function shapeOf(mark: Mark): string {
  if (!("brush" in mark)) return `${mark.colour} ${mark.x},${mark.y}`;
  const { brush, radius, points, isWholeRepair, source, isMirrored } = mark;
  const manner = [isWholeRepair && "whole", source && `from ${source}`, isMirrored && "mirrored"];
  return [brush, radius, ...points, ...manner.filter(Boolean)].join(" ");
}

export function markKey(mark: Mark): string {
  const kind = "brush" in mark ? "stroke" : "hint";
  return `${"rebuildId" in mark ? mark.rebuildId : kind}:${mark.id ?? shapeOf(mark)}`;
}

export function marksWithout<M extends Mark>(marks: M[], others: M[] = []): M[] {
  const keys = new Set(others.map(markKey));
  return marks.filter((mark) => !keys.has(markKey(mark)));
}
