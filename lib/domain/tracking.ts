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
] as const;

export type TrackingData = Partial<Record<(typeof TRACKING_PARAMETERS)[number], string>>;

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
