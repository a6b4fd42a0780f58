import { z } from "zod";
import { toCents } from "@/lib/domain/money/money";
import { COUNTRY_CODES } from "@/lib/domain/prints/recipient";
import { accountEmailField } from "@/lib/domain/schemas/fields";
import { DEFAULT_WEB_FORMAT_MAX_BYTES } from "@/lib/domain/photos/uploads";

const text = z.string().optional();
const webAddress = z.url({ protocol: /^https?$/, error: "must be an http(s) address" }).optional();

function count(min = 1): z.ZodCoercedNumber {
  const message = `must be a whole number, at least ${min}`;
  return z.coerce.number(message).int(message).min(min, message);
}

const replicateModel = z
  .string()
  .regex(/^[\w.-]+\/[\w.-]+(:\w+)?$/, "must look like owner/name or owner/name:version");

const SURCHARGE = `(${COUNTRY_CODES.join("|")}):\\d+(\\.\\d\\d?)?`;

const surcharges = z
  .string()
  .overwrite((list) => list.toUpperCase().replace(/\s/g, ""))
  .regex(new RegExp(`^${SURCHARGE}(,${SURCHARGE})*$`), "must look like AU:6.50,CA:3")
  .transform((list): Partial<Record<string, number>> => {
    const pairs = list.split(",").map((entry) => entry.split(":"));
    return Object.fromEntries(pairs.map(([country, amount]) => [country, toCents(Number(amount))]));
  });

/** Every variable that the shop reads. `.env.example` explains each. */
export const variablesSchema = z.object({
  APP_URL: webAddress,
  PORT: count().max(65535, "must be at most 65535").default(3000),
  LISTEN_HOST: z.string().default("0.0.0.0"),
  DATA_DIR: z.string().default(".data"),
  VERCEL: text,
  AUTH_SECRET: z.string().min(32, "must be at least 32 characters").optional(),
  ADMIN_EMAIL: accountEmailField.optional(),
  ADMIN_PASSWORD: z.string().min(8, "must be at least 8 characters").optional(),

  SHOP_NAME: z.string().max(40, "must be at most 40 characters").default("Heirloom"),
  SUPPORT_EMAIL: accountEmailField.optional(),
  BUSINESS_NAME: text,
  BUSINESS_ADDRESS: text,
  REFUND_DAYS: count().default(30),

  UPLOAD_MAX_BYTES: count().default(DEFAULT_WEB_FORMAT_MAX_BYTES),
  // These four take their defaults from each other, in parse-settings.ts.
  DAILY_UNPAID_AI_LIMIT: count().optional(),
  OPEN_ARTIST_JOB_LIMIT: count().optional(),
  CONFIRMED_DAILY_UNPAID_AI_LIMIT: count().optional(),
  CONFIRMED_OPEN_ARTIST_JOB_LIMIT: count().optional(),
  GUEST_DAILY_ADDRESS_LIMIT: count().default(10),
  GUEST_DAILY_SHOP_LIMIT: count(0).default(300),
  ARTIST_CHANGE_ROUNDS: count(0).default(2),
  UNPAID_RETENTION_DAYS: count(14).optional(),

  PRETRAINED_MODELS: z.stringbool("must be true or false").default(true),
  PRETRAINED_DIR: text,
  HF_ENDPOINT: webAddress.default("https://huggingface.co"),

  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
    .optional(),

  BLOB_READ_WRITE_TOKEN: text,
  BLOB_STORE_ID: text,
  VERCEL_OIDC_TOKEN: text,
  VERCEL_BLOB_API_URL: webAddress,

  INNGEST_EVENT_KEY: text,
  INNGEST_SIGNING_KEY: text,
  INNGEST_BASE_URL: webAddress,

  STRIPE_SECRET_KEY: text,
  STRIPE_PUBLISHABLE_KEY: z.string().startsWith("pk_", "must start with pk_").optional(),
  STRIPE_WEBHOOK_SECRET: text,
  STRIPE_TAX: z.stringbool("must be true or false").default(false),
  STRIPE_API_URL: webAddress,

  PRODIGI_API_KEY: text,
  PRODIGI_API_URL: webAddress,
  SHIPPING_SURCHARGES: surcharges.default({}),

  SMTP_URL: z.url({ protocol: /^smtps?$/, error: "must be an smtp(s):// address" }).optional(),
  MAIL_FROM: text,

  GEMINI_API_KEY: text,
  GEMINI_MODEL: z.string().default("gemini-nano-banana-2.1"),
  GEMINI_API_URL: webAddress,
  REPLICATE_API_TOKEN: text,
  REPLICATE_REBUILD_MODEL: replicateModel.default("flux-kontext-apps/restore-image"),
  REPLICATE_API_URL: webAddress,
  HOSTED_TIMEOUT_SECONDS: count().max(240, "must be at most 240").default(120),
  HOSTED_DAILY_ACCOUNT_LIMIT: count().default(10),
  HOSTED_DAILY_GUEST_LIMIT: count().default(100),
  HOSTED_DAILY_SHOP_LIMIT: count().default(200),

  GOOGLE_CLIENT_ID: text,
  GOOGLE_CLIENT_SECRET: text,
  GOOGLE_ISSUER: webAddress,

  GOOGLE_ADS_CONVERSION: z
    .string()
    .regex(/^AW-\d+\/[\w-]+$/, "must look like AW-123456789/AbCdEf")
    .optional(),
  GOOGLE_ADS_OFFLINE_CONVERSION: z.string().default("Purchase"),
});

export type Variables = z.output<typeof variablesSchema>;
