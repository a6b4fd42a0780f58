import { HOUR } from "./time";

export const MODES = ["ai", "human"] as const;
export type Mode = (typeof MODES)[number];

export const RESTORATION_STATUSES = ["uploaded", "processing", "completed", "error"] as const;
export type RestorationStatus = (typeof RESTORATION_STATUSES)[number];

export const UNFINISHED_STATUSES: RestorationStatus[] = ["uploaded", "processing"];

export const AI_OPTIONS = ["option1", "option2", "option3"] as const;
export type AiOption = (typeof AI_OPTIONS)[number];
export const RESULT_OPTIONS = [...AI_OPTIONS, "human"] as const;
export type ResultOption = (typeof RESULT_OPTIONS)[number];

export const ARTIST_TURNAROUND = 48 * HOUR;

export const OPTION_DETAILS: Record<ResultOption, { name: string; promise: string }> = {
  option1: { name: "Repaired", promise: "Damage mended. Everything else is left as it was." },
  option2: { name: "Restored", promise: "Repaired, with fading and color corrected." },
  option3: { name: "Enhanced", promise: "Restored and enlarged. Best for big prints." },
  human: { name: "Human Restored", promise: "Mended by a professional artist." },
};

export function optionsOf(mode: Mode): readonly ResultOption[] {
  return mode === "ai" ? AI_OPTIONS : ["human"];
}

/** The option that the API means when a request names none. */
export function defaultOption(mode: Mode): ResultOption {
  return mode === "ai" ? "option1" : "human";
}

/** The option that stands for the photo in thumbnails. */
export function coverOption(mode: Mode): ResultOption {
  return mode === "ai" ? "option3" : "human";
}

export function isUnfinished(status: RestorationStatus): boolean {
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
  status: RestorationStatus;
  mode: Mode;
  isPaid: boolean;
  version: number;
}): boolean {
  if (status === "completed") return true;
  return isPaid && version > 0 && !(mode === "ai" && isUnfinished(status));
}
