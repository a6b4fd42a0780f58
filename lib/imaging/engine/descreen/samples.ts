import type { Size } from "@/lib/domain/size";

export function hannWindow(side: number): number[] {
  return Array.from({ length: side }, (_, at) => Math.sin((Math.PI * (at + 0.5)) / side) ** 2);
}

/** The corners of `eachWay` by `eachWay` squares of that side, spread evenly over the photo. */
export function sampleCorners(
  { width, height }: Size,
  side: number,
  eachWay: number,
): { left: number; top: number }[] {
  const start = (length: number, at: number) =>
    Math.floor(((length - side) * (at + 0.5)) / eachWay);
  return Array.from({ length: eachWay ** 2 }, (_, sample) => ({
    left: start(width, sample % eachWay),
    top: start(height, Math.floor(sample / eachWay)),
  }));
}
