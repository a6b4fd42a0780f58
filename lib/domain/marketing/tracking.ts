export const TRACKING_PARAMETERS = [
  "utm_source",
  "utm_medium",
  "utm_campaign",
  "utm_term",
  "utm_content",
  "gclid",
  "fbclid",
  "ref",
  "source",
  "campaign",
  "mode",
  "gbraid",
  "wbraid",
] as const;

export type TrackingData = Partial<Record<(typeof TRACKING_PARAMETERS)[number], string>>;

/** A click from an iPhone may carry one of the last two in place of the first. */
export const GOOGLE_CLICK_IDS = ["gclid", "gbraid", "wbraid"] as const;
export type GoogleClickId = (typeof GOOGLE_CLICK_IDS)[number];

export function googleClickOf(tracking: TrackingData): { name: GoogleClickId; id: string } | null {
  const [click] = GOOGLE_CLICK_IDS.flatMap((name) => {
    const id = tracking[name];
    return id ? { name, id } : [];
  });
  return click ?? null;
}

const MAX_VALUE_LENGTH = 500;

/** Takes the known parameters from anything. Odd tracking data never blocks a registration. */
export function pickTracking(source: unknown): TrackingData {
  const values = source instanceof URLSearchParams ? Object.fromEntries(source) : Object(source);
  const tracking: TrackingData = {};
  for (const name of TRACKING_PARAMETERS) {
    const value: unknown = values[name];
    if (typeof value !== "string") continue;
    const text = value
      .replace(/\p{Cc}/gu, "")
      .trim()
      .slice(0, MAX_VALUE_LENGTH)
      .toWellFormed();
    if (text) tracking[name] = text;
  }
  return tracking;
}

export const SOURCES = ["google", "facebook", "direct", "email", "referral"] as const;
export type Source = (typeof SOURCES)[number];

export const SOURCE_LABELS: Record<Source, string> = {
  google: "Google",
  facebook: "Facebook",
  direct: "Direct",
  email: "Email",
  referral: "Referral",
};

/** Whole words of a source's name. Mail comes first, for names such as `mail.google.com`. */
const SOURCE_WORDS: [Source, string[]][] = [
  ["email", ["email", "mail", "gmail", "newsletter", "mailchimp", "klaviyo"]],
  ["google", ["google", "googleads", "adwords", "gads"]],
  ["facebook", ["facebook", "facebookads", "fb", "meta", "instagram", "ig"]],
  ["direct", ["direct"]],
];

function recognise(name = ""): Source | undefined {
  const words = name.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  return SOURCE_WORDS.find(([, known]) => known.some((word) => words.includes(word)))?.[0];
}

function sourceOf(tracking: TrackingData): Source {
  const name = tracking.utm_source ?? tracking.source;
  if (recognise(tracking.utm_medium) === "email") return "email";
  const named = recognise(name);
  if (named) return named;
  if (googleClickOf(tracking)) return "google";
  if (tracking.fbclid) return "facebook";
  if (name) return "referral";
  return tracking.ref ? (recognise(tracking.ref) ?? "referral") : "direct";
}

export interface Attribution {
  source: Source;
  medium: string | null;
  campaign: string | null;
}

/** What reports group by. Letter case never splits a group. */
export function attribute(tracking: TrackingData): Attribution {
  return {
    source: sourceOf(tracking),
    medium: tracking.utm_medium?.toLowerCase() ?? null,
    campaign: (tracking.utm_campaign ?? tracking.campaign)?.toLowerCase() ?? null,
  };
}
