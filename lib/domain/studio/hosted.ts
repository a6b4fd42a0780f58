import { REBUILD_REFUSALS } from "@/lib/domain/rebuild/findings";

/** Each call gives a try for the Rebuilt version. `colourise` also lends In Color its colours. */
export const HOSTED_TOOLS = ["rebuild", "colourise"] as const;
export type HostedTool = (typeof HOSTED_TOOLS)[number];

/** Calls from format 2 or before, whose pictures went into option1, and into option2 and option3. */
export const PASTED_BY = { rebuild: "pasted-repair", colourise: "pasted-colour" } as const;
export const PASTED_KINDS = [PASTED_BY.rebuild, PASTED_BY.colourise] as const;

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

export const ONLY_FOR_VERIFIED =
  "Today's generative requests are used up, except for accounts with a verified email address.";

const UNCHANGED_NOTE = "Your photo stays as it was.";

const FAILURE_CAUSES = {
  refused:
    "The provider declined to work on this photo. A chatbot may still redraw it, under Restored It Elsewhere.",
  busy: "The provider is too busy just now. Please try again in a few minutes.",
  timeout: "The provider took too long to answer.",
  unavailable: "We could not get a picture from the provider.",
  ...REBUILD_REFUSALS,
  uncoloured: "The provider's picture came back without color, so we did not use it.",
};
export type HostedFailure = keyof typeof FAILURE_CAUSES;

export function describeHostedFailure(failure: HostedFailure): string {
  return `${FAILURE_CAUSES[failure]} ${UNCHANGED_NOTE}`;
}
