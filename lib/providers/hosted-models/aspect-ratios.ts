import type { Size } from "@/lib/domain/size";

/** The shapes that Gemini answers in. */
const ASPECT_RATIOS = ["1:1", "2:3", "3:2", "3:4", "4:3", "4:5", "5:4", "9:16", "16:9", "21:9"];

function ratioOf(name: string): number {
  const [across, down] = name.split(":").map(Number);
  return across / down;
}

export function nearestAspectRatio({ width, height }: Size): string {
  const misfit = (name: string): number => Math.abs(Math.log((ratioOf(name) * height) / width));
  return ASPECT_RATIOS.toSorted((a, b) => misfit(a) - misfit(b))[0];
}
