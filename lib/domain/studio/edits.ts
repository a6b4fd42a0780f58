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
}

/** All that the customer has changed. Each result is made afresh from this and the original. */
export interface Edits {
  /** Where strokes overlap, the later one wins. */
  strokes: Stroke[];
  /** How much of the colour correction is applied, in percent. */
  colourStrength: number;
  isRebuilt: boolean;
  isColourised: boolean;
}

export const NO_EDITS: Edits = {
  strokes: [],
  colourStrength: 100,
  isRebuilt: false,
  isColourised: false,
};

export function hasEdits({ strokes, colourStrength, isRebuilt, isColourised }: Edits): boolean {
  return (
    strokes.length > 0 || colourStrength !== NO_EDITS.colourStrength || isRebuilt || isColourised
  );
}

export function strokeKey({ id, brush, radius, points }: Stroke): string {
  return `stroke:${id ?? `${brush} ${radius} ${points.join(" ")}`}`;
}

export function strokesWithout(strokes: Stroke[], others: Stroke[] = []): Stroke[] {
  const keys = new Set(others.map(strokeKey));
  return strokes.filter((stroke) => !keys.has(strokeKey(stroke)));
}
