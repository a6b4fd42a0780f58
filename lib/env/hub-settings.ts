import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { givenVariables, problemsIn, SettingsError } from "./parse-settings";
import { variablesSchema } from "./variables";

export interface HubSettings {
  url: string;
  folder: string;
}

const hubVariables = variablesSchema.pick({
  PRETRAINED_MODELS: true,
  PRETRAINED_DIR: true,
  HF_ENDPOINT: true,
  VERCEL: true,
});

/**
 * Where pretrained models come from and are kept; null when they are switched off.
 * Apart from the shop's settings, because the engine also runs without a shop.
 */
export function getHubSettings(): HubSettings | null {
  const { data: variables, error } = hubVariables.safeParse(givenVariables(process.env));
  if (error) throw new SettingsError(problemsIn(error));
  if (!variables.PRETRAINED_MODELS) return null;

  const userCache = process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache");
  const cache = variables.VERCEL ? tmpdir() : userCache;
  return {
    url: variables.HF_ENDPOINT.replace(/\/+$/, ""),
    folder: variables.PRETRAINED_DIR ?? path.join(cache, "heirloom"),
  };
}
