import { COUPON_CODE, COUPON_PARAMETER } from "@/lib/domain/money/coupons";
import { messageOf } from "@/lib/domain/errors";
import { api, hasCode } from "@/lib/client/api/api";
import { toast } from "@/lib/client/ui/toast";

// A coupon from a link waits in the browser until there is a cart to put it in.

const STORAGE_KEY = "carried_coupon";

let hasReadAddress = false;
let entering: Promise<void> | null = null;

/** Stands in where the browser refuses storage. */
let carried: string | null = null;

function remember(code: string | null): void {
  carried = code;
  try {
    if (code) localStorage.setItem(STORAGE_KEY, code);
    else localStorage.removeItem(STORAGE_KEY);
  } catch {}
}

function recall(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return carried;
  }
}

export function captureCoupon(): void {
  if (hasReadAddress) return;
  hasReadAddress = true;
  const query = new URLSearchParams(location.search);
  // A guarded page has sent its address along to the login page.
  const wanted = new URLSearchParams(query.get("next")?.split("?")[1]);
  const code = (query.get(COUPON_PARAMETER) ?? wanted.get(COUPON_PARAMETER))?.trim().toUpperCase();
  if (code && COUPON_CODE.test(code)) remember(code);
}

async function enter(code: string): Promise<void> {
  try {
    const { coupon } = await api("PUT /cart/coupon", { body: { code } });
    toast.success(`Your coupon ${code} is in your cart: ${coupon?.description}.`);
    remember(null);
  } catch (error) {
    // After any other failure it is tried again with the next look at the cart.
    if (!hasCode(error, "not_found", "conflict")) return;
    toast.error(messageOf(error));
    remember(null);
  }
}

/** The cart and the checkout both wait for this, so that neither shows a price without it. */
export async function enterCarriedCoupon(): Promise<void> {
  captureCoupon();
  const code = recall();
  if (code) entering ??= enter(code).finally(() => (entering = null));
  await entering;
}
