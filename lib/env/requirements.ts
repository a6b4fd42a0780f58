import type { Variables } from "./variables";

type Name = keyof Variables;

const STRIPE: Name[] = ["STRIPE_SECRET_KEY", "STRIPE_PUBLISHABLE_KEY", "STRIPE_WEBHOOK_SECRET"];
const INNGEST: Name[] = ["INNGEST_EVENT_KEY", "INNGEST_SIGNING_KEY"];
const SMTP: Name[] = ["SMTP_URL", "MAIL_FROM"];

const ALL_OR_NONE: Name[][] = [
  STRIPE,
  INNGEST,
  SMTP,
  ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"],
  ["ADMIN_EMAIL", "ADMIN_PASSWORD"],
];

const NEEDED_LIVE: Name[] = [
  "APP_URL",
  "AUTH_SECRET",
  ...STRIPE,
  "PRODIGI_API_KEY",
  ...SMTP,
  "SUPPORT_EMAIL",
];

/** Vercel has no lasting disk and no lasting process. */
const NEEDED_ON_VERCEL: Name[] = ["DATABASE_URL", ...INNGEST];

/** One sentence for each setting that has to be given and is not. */
export function missingSettings(isSet: (name: Name) => boolean, isLocal: boolean): string[] {
  const reasons = new Map<Name, string>();
  for (const group of ALL_OR_NONE) {
    const given = group.find(isSet);
    if (given) group.forEach((name) => reasons.set(name, `it goes with ${given}`));
  }
  if (!isLocal) NEEDED_LIVE.forEach((name) => reasons.set(name, "a live shop needs it"));
  if (isSet("VERCEL")) NEEDED_ON_VERCEL.forEach((name) => reasons.set(name, "Vercel needs it"));

  if (!isSet("BLOB_READ_WRITE_TOKEN")) {
    if (isSet("VERCEL")) reasons.set("BLOB_STORE_ID", "Vercel needs it, or BLOB_READ_WRITE_TOKEN");
    else if (isSet("BLOB_STORE_ID") && !isSet("VERCEL_OIDC_TOKEN"))
      reasons.set(
        "BLOB_READ_WRITE_TOKEN",
        "outside Vercel, BLOB_STORE_ID needs it or VERCEL_OIDC_TOKEN",
      );
  }

  return [...reasons]
    .filter(([name]) => !isSet(name))
    .map(([name, reason]) => `${name} is missing: ${reason}`);
}
