import { attribute } from "@/lib/domain/marketing/tracking";
import { api } from "@/lib/client/api/api";
import { readTracking } from "./landing-tracking";

const COUNTED_KEY = "counted_visit";

/** A tab counts once, and again only if it arrives through another campaign. It gets no id. */
export function reportVisit({ isKnown }: { isKnown: boolean }): void {
  const trackingData = readTracking();
  const { source, campaign } = attribute(trackingData);
  const arrival = `${source} ${campaign ?? ""}`;
  try {
    if (sessionStorage.getItem(COUNTED_KEY) === arrival) return;
    sessionStorage.setItem(COUNTED_KEY, arrival);
  } catch {
    // Without storage every page would count.
    return;
  }
  if (isKnown) return;
  // Counting must never disturb a visitor.
  api("POST /visits", { body: { trackingData } }).catch(() => {});
}
