import { SECOND } from "@/lib/domain/time";
import type { Variables } from "./variables";

type HostedSettings = ReturnType<typeof toHostedSettings>;
export type GeminiSettings = NonNullable<HostedSettings["gemini"]>;
export type ReplicateSettings = NonNullable<HostedSettings["replicate"]>;

export function toHostedSettings(variables: Variables) {
  const { GEMINI_API_KEY: apiKey, REPLICATE_API_TOKEN: token } = variables;
  const gemini = apiKey
    ? { apiKey, model: variables.GEMINI_MODEL, apiUrl: variables.GEMINI_API_URL }
    : null;
  const replicate = token
    ? {
        token,
        model: variables.REPLICATE_REBUILD_MODEL,
        apiUrl: variables.REPLICATE_API_URL,
      }
    : null;
  return {
    /** The one that takes new calls; null hides the button. */
    provider: (gemini && ("gemini" as const)) ?? (replicate && ("replicate" as const)),
    gemini,
    replicate,
    /** In milliseconds. */
    timeout: variables.HOSTED_TIMEOUT_SECONDS * SECOND,
    dailyLimits: {
      account: variables.HOSTED_DAILY_ACCOUNT_LIMIT,
      guests: variables.HOSTED_DAILY_GUEST_LIMIT,
      shop: variables.HOSTED_DAILY_SHOP_LIMIT,
    },
  };
}
