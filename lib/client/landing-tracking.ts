import { pickTracking, type TrackingData } from "@/lib/domain/tracking";

const STORAGE_KEY = "landing_tracking_params";

// Browsers can refuse storage altogether, and that must not stop anyone from registering.

export function captureTracking(): void {
  const found = pickTracking(new URLSearchParams(location.search));
  if (Object.keys(found).length === 0) return;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(found));
  } catch {}
}

export function readTracking(): TrackingData {
  try {
    return pickTracking(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}"));
  } catch {
    return pickTracking(new URLSearchParams(location.search));
  }
}
