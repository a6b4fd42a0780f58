import type { Mode } from "@/lib/domain/photos/photos";
import type { Size } from "@/lib/domain/size";

/** What a screen opens on, what the API means when a request names none, and what thumbnails show. */
type DefaultUse = "screen" | "api" | "cover";

interface OptionDetails {
  name: string;
  promise: string;
  /** Ends its files' names. */
  label: string;
  mode: Mode;
  /** The scan's, the enlargement's, or that of an artist's file or a generated picture. */
  size: "scan" | "enlarged" | "own";
  defaultFor: DefaultUse[];
  /** The settings of a touch-up that leave it as it is. Rebuilt has settings of its own. */
  ignores: string[];
  /** Only some photos have it. */
  isExtra?: true;
}

const OPTIONS = {
  option1: {
    name: "Repaired",
    promise: "For the archive: damage mended, and all else as it was.",
    label: "repaired",
    mode: "ai",
    size: "scan",
    defaultFor: ["api"],
    ignores: ["brightness", "warmth", "tone", "colourStrength", "isNegative", "isBackdropEvened"],
  },
  option2: {
    name: "Restored",
    promise: "For sharing and albums: repaired, with fading corrected.",
    label: "restored",
    mode: "ai",
    size: "scan",
    defaultFor: ["screen"],
    ignores: [],
  },
  option3: {
    name: "Enhanced",
    promise: "For big prints: restored and enlarged.",
    label: "enhanced",
    mode: "ai",
    size: "enlarged",
    defaultFor: ["cover"],
    ignores: [],
  },
  colour: {
    name: "In Color",
    promise: "For fun: restored, with colors that our AI has guessed.",
    label: "in_color",
    mode: "ai",
    size: "enlarged",
    defaultFor: [],
    ignores: ["tone"],
    isExtra: true,
  },
  rebuilt: {
    name: "Rebuilt",
    promise: "For a frame: redrawn by AI, with the faces of your print.",
    label: "rebuilt_by_ai",
    mode: "ai",
    size: "own",
    defaultFor: [],
    ignores: [],
    isExtra: true,
  },
  human: {
    name: "Human Restored",
    promise: "Mended by a professional artist.",
    label: "human_restored",
    mode: "human",
    size: "own",
    defaultFor: ["screen", "api", "cover"],
    ignores: [],
  },
} satisfies Record<string, OptionDetails>;

export type ResultOption = keyof typeof OPTIONS;
export const OPTION_DETAILS: Record<ResultOption, OptionDetails> = OPTIONS;
export const RESULT_OPTIONS = Object.keys(OPTIONS) as [ResultOption, ...ResultOption[]];

/** For a line that shows no badge. */
export function describeVersion(option: ResultOption): string {
  return option === "rebuilt" ? "Rebuilt by AI" : `${OPTION_DETAILS[option].name} version`;
}

export function optionsOf(mode: Mode): ResultOption[] {
  return RESULT_OPTIONS.filter((option) => OPTION_DETAILS[option].mode === mode);
}

/** Those that every AI result has. */
export const AI_OPTIONS = optionsOf("ai").filter((option) => !OPTION_DETAILS[option].isExtra);

interface Offered {
  mode: Mode;
  resultSizes: Partial<Record<ResultOption, Size>>;
}

export function optionsIn(photo: Offered): ResultOption[] {
  return optionsOf(photo.mode).filter(
    (option) => !OPTION_DETAILS[option].isExtra || photo.resultSizes[option],
  );
}

export function defaultOption(mode: Mode, use: DefaultUse): ResultOption {
  return optionsOf(mode).find((option) => OPTION_DETAILS[option].defaultFor.includes(use))!;
}

/** A photo that is being restored again lacks its Rebuilt version for a moment. */
export function chosenOptionOf(
  photo: Offered & { chosenOption: ResultOption | null },
): ResultOption {
  const chosen = optionsIn(photo).find((option) => option === photo.chosenOption);
  return chosen ?? defaultOption(photo.mode, "screen");
}
