import { type Adjustments, NO_ADJUSTMENTS } from "./adjustments";

export const BRUSHES = ["mend", "keep"] as const;
export type Brush = (typeof BRUSHES)[number];

export type Point = [x: number, y: number];

/** A round brush's path, in pixels of the full-size photo. One point makes a dab. */
export interface Stroke {
  /** Chosen by the sender. Strokes without one are told apart by their shape. */
  id?: string;
  brush: Brush;
  radius: number;
  points: Point[];
  /** For Keep: it also takes back the whole of each repair that it touches. */
  isWholeRepair?: boolean;
}

/** "Her dress was blue": a place in pixels of the full-size photo, and a colour as `#rrggbb`. */
export interface ColourHint {
  x: number;
  y: number;
  colour: string;
}

export const MAX_COLOUR_HINTS = 20;

/** All that the customer has changed. Each result is made afresh from this and the original. */
export interface Edits extends Adjustments {
  /** Where strokes overlap, the later one wins. */
  strokes: Stroke[];
  /** How much of the colour correction is applied, in percent. */
  colourStrength: number;
  /** Overrules the engine, unless it is null. */
  isNegative: boolean | null;
  /** How strong the colours of the In Color version are, in percent. */
  addedColour: number;
  colourHints: ColourHint[];
  isRebuilt: boolean;
  isColourised: boolean;
}

export const NO_EDITS: Edits = {
  strokes: [],
  colourStrength: 100,
  isNegative: null,
  addedColour: 100,
  colourHints: [],
  ...NO_ADJUSTMENTS,
  isRebuilt: false,
  isColourised: false,
};

export type Setting = Exclude<keyof Edits, "strokes">;

const SETTINGS = Object.keys(NO_EDITS).filter((name) => name !== "strokes") as Setting[];

/** Those that are not at their default. */
export function changedSettings(edits: Edits): Setting[] {
  return SETTINGS.filter((name) => JSON.stringify(edits[name]) !== JSON.stringify(NO_EDITS[name]));
}

export function settingsIn(change: Partial<Edits>): Setting[] {
  return SETTINGS.filter((name) => name in change);
}

export function hasEdits(edits: Edits): boolean {
  return edits.strokes.length > 0 || changedSettings(edits).length > 0;
}

export function strokeKey({ id, brush, radius, points }: Stroke): string {
  return `stroke:${id ?? `${brush} ${radius} ${points.join(" ")}`}`;
}

export function strokesWithout(strokes: Stroke[], others: Stroke[] = []): Stroke[] {
  const keys = new Set(others.map(strokeKey));
  return strokes.filter((stroke) => !keys.has(strokeKey(stroke)));
}
