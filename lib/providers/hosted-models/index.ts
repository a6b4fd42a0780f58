import type { HostedProvider } from "@/lib/domain/studio/hosted";
import { getSettings } from "@/lib/env";
import { GeminiModel } from "./gemini-model";
import type { HostedModel } from "./hosted-model";
import { ReplicateModel } from "./replicate-model";

export type { HostedOutcome } from "./hosted-model";

/** Null if that provider's key has been taken out of the settings. */
export function getHostedModel(provider: HostedProvider): HostedModel | null {
  const { gemini, replicate, timeout } = getSettings().hosted;
  if (provider === "gemini") return gemini && new GeminiModel(gemini, timeout);
  return replicate && new ReplicateModel(replicate);
}
