export interface Size {
  width: number;
  height: number;
}

export const longSideOf = ({ width, height }: Size) => Math.max(width, height);

export function isSameSize(first: Size, second: Size): boolean {
  return first.width === second.width && first.height === second.height;
}

export function withLongSide(size: Size, longSide: number): Size {
  const scaled = (side: number) => Math.max(1, Math.round((side * longSide) / longSideOf(size)));
  return { width: scaled(size.width), height: scaled(size.height) };
}

/** Scales a size down, never up. */
export function fitWithin(size: Size, maxSide: number): Size {
  return withLongSide(size, Math.min(Math.floor(maxSide), longSideOf(size)));
}
