import path from "node:path";
import type { ZodError } from "zod";
import { isLoopbackHost } from "@/lib/domain/shop/hosts";
import { toHostedSettings } from "./hosted-settings";
import { missingSettings } from "./requirements";
import { type Variables, variablesSchema } from "./variables";

const PRODIGI_LIVE_URL = "https://api.prodigi.com/v4.0";
const PRODIGI_SANDBOX_URL = "https://api.sandbox.prodigi.com/v4.0";

/** A part that is null is served by its built-in stand-in, or is switched off. */
export type Settings = ReturnType<typeof toSettings>;
export type StripeSettings = NonNullable<Settings["stripe"]>;
export type BlobSettings = NonNullable<Settings["blob"]>;
export type ProdigiSettings = NonNullable<Settings["prodigi"]>;

export class SettingsError extends Error {
  override readonly name = "SettingsError";

  constructor(problems: string[]) {
    const list = problems.map((problem) => `  - ${problem}`).join("\n");
    super(`These settings need attention (see .env.example):\n${list}`);
  }
}

/** The part's settings when all of its required ones are given, else null. */
function part<Required extends object, Optional extends object = object>(
  required: Required,
  optional?: Optional,
): ({ [Key in keyof Required]: NonNullable<Required[Key]> } & Optional) | null {
  const isComplete = Object.values(required).every((value) => value !== undefined);
  return isComplete ? ({ ...required, ...optional } as never) : null;
}

function toSettings(variables: Variables, isLocal: boolean) {
  const takesRealMoney = /^[sr]k_live_/.test(variables.STRIPE_SECRET_KEY ?? "");
  const labUrl =
    variables.PRODIGI_API_URL ?? (takesRealMoney ? PRODIGI_LIVE_URL : PRODIGI_SANDBOX_URL);
  // With a store id, the SDK finds Vercel's short-lived OIDC token anew for each call.
  const blobCredentials =
    part({ token: variables.BLOB_READ_WRITE_TOKEN }) ??
    part({ storeId: variables.BLOB_STORE_ID }) ??
    undefined;

  return {
    isLocal,
    isOnVercel: variables.VERCEL !== undefined,
    appUrl: new URL(variables.APP_URL ?? `http://127.0.0.1:${variables.PORT}`).origin,
    listen: { host: isLocal ? "127.0.0.1" : variables.LISTEN_HOST, port: variables.PORT },
    dataDir: path.resolve(/* turbopackIgnore: true */ variables.DATA_DIR),
    authSecret: variables.AUTH_SECRET ?? null,
    firstAdmin: part({ email: variables.ADMIN_EMAIL, password: variables.ADMIN_PASSWORD }),
    shop: {
      name: variables.SHOP_NAME,
      supportEmail: variables.SUPPORT_EMAIL ?? null,
      businessName: variables.BUSINESS_NAME ?? variables.SHOP_NAME,
      businessAddress: variables.BUSINESS_ADDRESS ?? null,
      refundDays: variables.REFUND_DAYS,
    },
    limits: {
      uploadBytes: variables.UPLOAD_MAX_BYTES,
      dailyUnpaidAi: variables.DAILY_UNPAID_AI_LIMIT ?? 50,
      openArtistJobs: variables.OPEN_ARTIST_JOB_LIMIT ?? 10,
      // An owner who has set only the general limit means it for everyone.
      confirmedDailyUnpaidAi:
        variables.CONFIRMED_DAILY_UNPAID_AI_LIMIT ?? variables.DAILY_UNPAID_AI_LIMIT ?? 300,
      confirmedOpenArtistJobs:
        variables.CONFIRMED_OPEN_ARTIST_JOB_LIMIT ?? variables.OPEN_ARTIST_JOB_LIMIT ?? 200,
      changeRounds: variables.ARTIST_CHANGE_ROUNDS,
      dailyGuestsPerAddress: variables.GUEST_DAILY_ADDRESS_LIMIT,
      dailyGuestPhotos: variables.GUEST_DAILY_SHOP_LIMIT,
    },
    googleAds: {
      conversion: variables.GOOGLE_ADS_CONVERSION ?? null,
      offlineConversionName: variables.GOOGLE_ADS_OFFLINE_CONVERSION,
    },
    unpaidRetentionDays: variables.UNPAID_RETENTION_DAYS ?? null,
    surchargeCents: variables.SHIPPING_SURCHARGES,
    databaseUrl: variables.DATABASE_URL ?? null,
    blob: part({ credentials: blobCredentials }, { apiUrl: variables.VERCEL_BLOB_API_URL }),
    inngest: part(
      { eventKey: variables.INNGEST_EVENT_KEY, signingKey: variables.INNGEST_SIGNING_KEY },
      { baseUrl: variables.INNGEST_BASE_URL },
    ),
    stripe: part(
      {
        secretKey: variables.STRIPE_SECRET_KEY,
        publishableKey: variables.STRIPE_PUBLISHABLE_KEY,
        webhookSecret: variables.STRIPE_WEBHOOK_SECRET,
      },
      { addsTax: variables.STRIPE_TAX, isLive: takesRealMoney, apiUrl: variables.STRIPE_API_URL },
    ),
    prodigi: part(
      { apiKey: variables.PRODIGI_API_KEY },
      {
        apiUrl: labUrl.replace(/\/$/, ""),
        isLive: new URL(labUrl).host === new URL(PRODIGI_LIVE_URL).host,
      },
    ),
    hosted: toHostedSettings(variables),
    smtp: part({ url: variables.SMTP_URL, from: variables.MAIL_FROM }),
    google: part(
      { clientId: variables.GOOGLE_CLIENT_ID, clientSecret: variables.GOOGLE_CLIENT_SECRET },
      { issuer: variables.GOOGLE_ISSUER },
    ),
  };
}

type Environment = Record<string, string | undefined>;

function isLocalMode(given: Environment): boolean {
  if (given.VERCEL) return false;
  if (!given.APP_URL) return true;
  return URL.canParse(given.APP_URL) && isLoopbackHost(new URL(given.APP_URL).host);
}

/** A blank value counts as unset. */
export function givenVariables(environment: Environment): Environment {
  return Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
}

export function problemsIn(error: ZodError | undefined): string[] {
  return error?.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`) ?? [];
}

/** Checks the variables and reports every problem at once. */
export function parseSettings(environment: Environment): Settings {
  const given = givenVariables(environment);
  const isLocal = isLocalMode(given);
  const parsed = variablesSchema.safeParse(given);

  const problems = [
    ...problemsIn(parsed.error),
    ...missingSettings((name) => name in given, isLocal),
  ];
  if (!parsed.success || problems.length > 0) throw new SettingsError(problems);

  const settings = toSettings(parsed.data, isLocal);
  if (settings.prodigi?.isLive && !settings.stripe?.isLive) {
    throw new SettingsError([
      "PRODIGI_API_URL is the live lab, but payments are tests: use the sandbox",
    ]);
  }
  return settings;
}
