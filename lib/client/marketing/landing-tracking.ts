import { pickTracking, type TrackingData } from "@/lib/domain/marketing/tracking";

const STORAGE_KEY = "landing_tracking_params";
const COUPON_KEY = "landing_coupon";

// Browsers can refuse storage altogether, and that must not stop anyone from registering.

export function captureTracking(): void {
  const query = new URLSearchParams(location.search);
  const found = pickTracking(query);
  const coupon = query.get("coupon");
  try {
    if (Object.keys(found).length > 0) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(found));
    if (coupon) sessionStorage.setItem(COUPON_KEY, coupon);
  } catch {}
}

export function readTracking(): TrackingData {
  try {
    return pickTracking(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}"));
  } catch {
    return pickTracking(new URLSearchParams(location.search));
  }
}

/** The `coupon` of the link that opened this tab, which later addresses may have lost. */
export function readLandingCoupon(): string | null {
  try {
    return sessionStorage.getItem(COUPON_KEY);
  } catch {
    return new URLSearchParams(location.search).get("coupon");
  }
}
