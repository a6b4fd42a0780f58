import { clamp } from "@/lib/domain/numbers";
import { OPTION_DETAILS, type ResultOption } from "@/lib/domain/results/options";
import type { Size } from "@/lib/domain/size";

export const PRINT_TONES = ["own", "neutral", "sepia"] as const;
/** Of each side. */
export const SMALLEST_CROP = 0.1;

/** In shares of the photo's sides. */
export interface CropBox extends Size {
  left: number;
  top: number;
}

/** The last step of every picture. They show nothing new, so an unpaid preview gets them after its watermark. */
export interface Adjustments {
  crop: CropBox | null;
  /** Clockwise quarters, after the crop. */
  turns: number;
  /** These two run from -100 to 100. Like the tone, they leave option1 alone. */
  brightness: number;
  warmth: number;
  tone: (typeof PRINT_TONES)[number];
}

export type Framing = Pick<Adjustments, "crop" | "turns">;

/** The setting that holds each of them for Rebuilt, whose framing and colours are its own. */
const OF_REBUILT = {
  crop: "rebuiltCrop",
  turns: "rebuiltTurns",
  brightness: "rebuiltBrightness",
  warmth: "rebuiltWarmth",
  tone: "rebuiltTone",
} as const;

type RebuiltAdjustments = {
  [Name in keyof Adjustments as (typeof OF_REBUILT)[Name]]: Adjustments[Name];
};
export type AllAdjustments = Adjustments & RebuiltAdjustments;

export const NO_FRAMING = { crop: null, turns: 0 };
export const NO_TONING = { brightness: 0, warmth: 0, tone: "own" } as const;
export const NO_ADJUSTMENTS: Adjustments = { ...NO_FRAMING, ...NO_TONING };

export function isAdjusted({ crop, turns, brightness, warmth, tone }: Adjustments): boolean {
  return Boolean(crop || turns || brightness || warmth) || tone !== "own";
}

/** The settings that make this change to an option. */
export function adjusting(
  option: ResultOption,
  change: Partial<Adjustments>,
): Partial<AllAdjustments> {
  if (option !== "rebuilt") return change;
  return Object.fromEntries(
    Object.entries(change).map(([name, value]) => [OF_REBUILT[name as keyof Adjustments], value]),
  );
}

/** As far as they concern one option. */
export function adjustmentsFor(option: ResultOption, edits: AllAdjustments): Adjustments {
  if (option === "rebuilt") {
    const own = Object.entries(OF_REBUILT).map(([name, setting]) => [name, edits[setting]]);
    return Object.fromEntries(own);
  }
  const ignored = Object.entries(NO_TONING).filter(([name]) =>
    OPTION_DETAILS[option].ignores.includes(name),
  );
  return { ...edits, ...Object.fromEntries(ignored) };
}

export function cropInPixels(crop: CropBox | null, { width, height }: Size): CropBox {
  if (!crop) return { left: 0, top: 0, width, height };
  const [left, top] = [Math.floor(crop.left * width), Math.floor(crop.top * height)];
  return {
    left,
    top,
    width: clamp(Math.round(crop.width * width), 1, width - left),
    height: clamp(Math.round(crop.height * height), 1, height - top),
  };
}

export function framedSize(size: Size, { crop, turns }: Framing): Size {
  const { width, height } = cropInPixels(crop, size);
  return turns % 2 ? { width: height, height: width } : { width, height };
}

export function framingOf({ crop, turns }: Adjustments): Adjustments {
  return { ...NO_TONING, crop, turns };
}

export function toningOf({ brightness, warmth, tone }: Adjustments): Adjustments {
  return { ...NO_FRAMING, brightness, warmth, tone };
}

export const WHOLE_CROP: CropBox = { left: 0, top: 0, width: 1, height: 1 };

/** The crop between two corners, made large enough and moved onto the photo. */
export function cropBetween(
  [x1, y1]: number[],
  [x2, y2]: number[],
  smallest = SMALLEST_CROP,
): CropBox {
  const spanOf = (from: number, to: number): [start: number, length: number] => {
    const [low, high] = [Math.max(0, Math.min(from, to)), Math.min(1, Math.max(from, to))];
    const length = Math.max(smallest, high - low);
    return [Math.min(low, 1 - length), length];
  };
  const [[left, width], [top, height]] = [spanOf(x1, x2), spanOf(y1, y2)];
  return { left, top, width, height };
}
