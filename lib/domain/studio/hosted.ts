import {
  describeWhere,
  FEATURE_NAMES,
  type GuideFindings,
  listed,
} from "@/lib/domain/results/report";

export const HOSTED_TOOLS = ["rebuild", "colourise"] as const;
export type HostedTool = (typeof HOSTED_TOOLS)[number];

export const TOOL_NAMES: Record<HostedTool, string> = {
  rebuild: "Rebuild Missing Parts",
  colourise: "Colorize",
};

export const HOSTED_PROVIDERS = ["gemini", "replicate"] as const;
export type HostedProvider = (typeof HOSTED_PROVIDERS)[number];

/** Stands for the provider of a picture that the customer brought. */
export const OWN_PICTURE = "upload";

export const PROVIDER_NAMES: Record<HostedProvider, string> = {
  gemini: "Google Gemini",
  replicate: "Replicate",
};

export const HOSTED_STATUSES = ["working", "done", "failed"] as const;
export type HostedStatus = (typeof HOSTED_STATUSES)[number];

/** The edit that switches each tool's result on. */
export const HOSTED_EDITS = { rebuild: "isRebuilt", colourise: "isColourised" } as const;

export const UNCHANGED_NOTE = "Your photo stays as our own restoration left it.";

const FAILURE_CAUSES = {
  refused: "The provider declined to work on this photo.",
  busy: "The provider is too busy just now. Please try again in a few minutes.",
  timeout: "The provider took too long to answer.",
  unavailable: "We could not get a picture from the provider.",
  misaligned: "That picture did not line up with yours, so we did not use it.",
  unfilled: "That picture left the missing parts empty, so we did not use it.",
  uncoloured: "The provider's picture came back without color, so we did not use it.",
};
export type HostedFailure = keyof typeof FAILURE_CAUSES;

export function describeGuideFindings({
  features,
  rejectedPlaces,
  hasRejectedFace,
}: GuideFindings): string[] {
  const names = [...new Set(features.map(({ feature }) => FEATURE_NAMES[feature]))];
  return [
    names.length > 0 &&
      `Part of ${listed(names)} was lost, and now comes from the generated picture. Please check that the person still looks right.`,
    hasRejectedFace &&
      "A face in the generated picture did not match yours, so we took nothing from it.",
    rejectedPlaces.length > 0 &&
      `The generated picture did not match yours ${describeWhere(rejectedPlaces)}, so our own repair stays there.`,
  ].filter((sentence) => sentence !== false);
}

export function describeHostedFailure(failure: HostedFailure): string {
  return `${FAILURE_CAUSES[failure]} ${UNCHANGED_NOTE}`;
}
