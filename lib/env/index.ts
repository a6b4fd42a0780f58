import { singleton } from "@/lib/runtime/singleton";
import { readOrCreateSecret } from "./local-secret";
import { parseSettings, type Settings } from "./parse-settings";

export type { GeminiSettings, ReplicateSettings } from "./hosted-settings";
export type { BlobSettings, ProdigiSettings, Settings, StripeSettings } from "./parse-settings";

/** Read on first use, never while building. */
export function getSettings(): Settings {
  return singleton("settings", () => {
    const settings = parseSettings(process.env);
    // next-auth takes its public address from this variable only, else from request headers.
    if (!settings.isLocal) process.env.AUTH_URL = settings.appUrl;
    return settings;
  });
}

export function getSecret(): string {
  const { authSecret, dataDir } = getSettings();
  return authSecret ?? singleton("secret", () => readOrCreateSecret(dataDir));
}
