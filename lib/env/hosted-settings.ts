import type { HostedProvider } from "@/lib/domain/studio/hosted";
import { SECOND } from "@/lib/domain/time";
import type { Variables } from "./variables";

export interface GeminiSettings {
  apiKey: string;
  model: string;
  apiUrl?: string;
}

export interface ReplicateSettings {
  token: string;
  rebuildModel: string;
  colouriseModel: string;
  apiUrl?: string;
}

export interface HostedSettings {
  /** The one that takes new calls; null hides the tools. */
  provider: HostedProvider | null;
  gemini: GeminiSettings | null;
  replicate: ReplicateSettings | null;
  /** In milliseconds. */
  timeout: number;
  dailyLimits: { account: number; shop: number };
}

export function toHostedSettings(variables: Variables): HostedSettings {
  const { GEMINI_API_KEY: apiKey, REPLICATE_API_TOKEN: token } = variables;
  const gemini = apiKey
    ? { apiKey, model: variables.GEMINI_MODEL, apiUrl: variables.GEMINI_API_URL }
    : null;
  const replicate = token
    ? {
        token,
        rebuildModel: variables.REPLICATE_REBUILD_MODEL,
        colouriseModel: variables.REPLICATE_COLOURISE_MODEL,
        apiUrl: variables.REPLICATE_API_URL,
      }
    : null;
  return {
    provider: (gemini && "gemini") ?? (replicate && "replicate"),
    gemini,
    replicate,
    timeout: variables.HOSTED_TIMEOUT_SECONDS * SECOND,
    dailyLimits: {
      account: variables.HOSTED_DAILY_ACCOUNT_LIMIT,
      shop: variables.HOSTED_DAILY_SHOP_LIMIT,
    },
  };
}
