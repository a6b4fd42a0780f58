import { existsSync } from "node:fs";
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

/** Where a build for Vercel puts them, to be deployed with the engine. */
export const BUNDLED_FOLDER = path.join(
  /* turbopackIgnore: true */ process.cwd(),
  "dist",
  "pretrained",
);

function defaultFolder(isOnVercel: boolean): string {
  if (isOnVercel && existsSync(/* turbopackIgnore: true */ BUNDLED_FOLDER)) return BUNDLED_FOLDER;
  const userCache = process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache");
  return path.join(/* turbopackIgnore: true */ isOnVercel ? tmpdir() : userCache, "heirloom");
}

/**
 * Where pretrained models come from and are kept; null when they are switched off.
 * Apart from the shop's settings, because the engine also runs without a shop.
 */
export function getHubSettings(): HubSettings | null {
  const { data: variables, error } = hubVariables.safeParse(givenVariables(process.env));
  if (error) throw new SettingsError(problemsIn(error));
  if (!variables.PRETRAINED_MODELS) return null;

  return {
    url: variables.HF_ENDPOINT.replace(/\/+$/, ""),
    folder: variables.PRETRAINED_DIR ?? defaultFolder(variables.VERCEL !== undefined),
  };
}
