import type { Size } from "@/lib/domain/size";
import { HOUR } from "@/lib/domain/time";

export const MODES = ["ai", "human"] as const;
export type Mode = (typeof MODES)[number];

export const PHOTO_STATUSES = ["uploaded", "processing", "completed", "error"] as const;
export type PhotoStatus = (typeof PHOTO_STATUSES)[number];

export const UNFINISHED_STATUSES: PhotoStatus[] = ["uploaded", "processing"];

export const AI_OPTIONS = ["option1", "option2", "option3"] as const;
export type AiOption = (typeof AI_OPTIONS)[number];
export const RESULT_OPTIONS = [...AI_OPTIONS, "colour", "human"] as const;
export type ResultOption = (typeof RESULT_OPTIONS)[number];

export const ARTIST_TURNAROUND = 48 * HOUR;

export const OPTION_DETAILS: Record<ResultOption, { name: string; promise: string }> = {
  option1: { name: "Repaired", promise: "For the archive: damage mended, and all else as it was." },
  option2: {
    name: "Restored",
    promise: "For sharing and albums: repaired, with fading corrected.",
  },
  option3: { name: "Enhanced", promise: "For big prints: restored and enlarged." },
  colour: { name: "In Color", promise: "For fun: restored, with colors that our AI has guessed." },
  human: { name: "Human Restored", promise: "Mended by a professional artist." },
};

export function optionsOf(mode: Mode): readonly ResultOption[] {
  return mode === "ai" ? [...AI_OPTIONS, "colour"] : ["human"];
}

/** Only a monochrome photo has a version in colour. */
export function optionsIn(photo: {
  mode: Mode;
  resultSizes: Partial<Record<ResultOption, Size>>;
}): ResultOption[] {
  return optionsOf(photo.mode).filter((option) => option !== "colour" || photo.resultSizes.colour);
}

/** What the results open on, until the customer chooses another. */
export function recommendedOption(mode: Mode): ResultOption {
  return mode === "ai" ? "option2" : "human";
}

/** The option that the API means when a request names none. */
export function defaultOption(mode: Mode): ResultOption {
  return mode === "ai" ? "option1" : "human";
}

/** The option that stands for the photo in thumbnails. */
export function coverOption(mode: Mode): ResultOption {
  return mode === "ai" ? "option3" : "human";
}

export function isUnfinished(status: PhotoStatus): boolean {
  return UNFINISHED_STATUSES.includes(status);
}

/**
 * Whether the result can be opened, downloaded, shared and printed. What was bought stays so under
 * any status that an admin sets, except while the engine is replacing it.
 */
export function hasUsableResult({
  status,
  mode,
  isPaid,
  version,
}: {
  status: PhotoStatus;
  mode: Mode;
  isPaid: boolean;
  version: number;
}): boolean {
  if (status === "completed") return true;
  return isPaid && version > 0 && !(mode === "ai" && isUnfinished(status));
}

export function chosenOptionOf(photo: {
  mode: Mode;
  chosenOption: ResultOption | null;
}): ResultOption {
  return photo.chosenOption ?? recommendedOption(photo.mode);
}
