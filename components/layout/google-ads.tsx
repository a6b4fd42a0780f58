"use client";

import { useQuery } from "@tanstack/react-query";
import { usePathname, useSearchParams } from "next/navigation";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { Button } from "@/components/ui/button";
import { TextLink } from "@/components/ui/text-link";
import { setAdsConsent, useAdsConsent } from "@/lib/client/marketing/ads-consent";
import { api } from "@/lib/client/api/api";
import {
  loadGoogleTag,
  sendConversion,
  withdrawTagConsent,
} from "@/lib/client/marketing/google-tag";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";

/** Where an ad lands and where a sale ends. Never a page whose address holds a secret link. */
const TAGGED_PAGES = ["/", "/login", "/register", "/faq", "/checkout/success", "/orders"];

function ConsentBanner(): ReactElement {
  return (
    <section
      aria-label="Advertising cookies"
      className="border-line sticky bottom-0 z-20 border-t bg-white shadow-2xl print:hidden"
    >
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-3 p-4">
        <p className="min-w-60 flex-1">
          May we use Google&apos;s cookies to learn which advertisements lead to a purchase? Google
          never sees your photos. <TextLink href="/privacy">Read more</TextLink>
        </p>
        <Button variant="secondary" onClick={() => setAdsConsent("denied")}>
          No, Thanks
        </Button>
        <Button variant="secondary" onClick={() => setAdsConsent("granted")}>
          Allow
        </Button>
      </div>
    </section>
  );
}

/** Loads nothing from Google until the visitor agrees. */
export function GoogleAds({ tagId, userId }: { tagId: string; userId?: string }): ReactNode {
  const consent = useAdsConsent();
  // A relative on her way to an account has the album's link in her address.
  const holdsSecret = useSearchParams().get("next")?.startsWith("/share/");
  const isTagged = TAGGED_PAGES.includes(usePathname()) && !holdsSecret;

  useEffect(() => {
    if (consent !== "granted") withdrawTagConsent();
  }, [consent]);

  // Runs again after each payment, since confirming one marks the photos as changed.
  useQuery({
    queryKey: [...PHOTOS_KEY, "conversions", userId, consent, isTagged],
    enabled: consent === "denied" || (consent === "granted" && isTagged),
    // An earlier answer must not stay in the cache, where a refresh could send it again.
    gcTime: 0,
    retry: false,
    refetchOnWindowFocus: false,
    async queryFn() {
      const isGranted = consent === "granted";
      if (userId) await api("PUT /ads/consent", { body: { isGranted } });
      if (isGranted) void reportSales(tagId, userId);
      return null;
    },
  });

  return consent === "unasked" && <ConsentBanner />;
}

/** A sale is claimed only once the tag is there. What a blocker stops goes in the offline export. */
async function reportSales(tagId: string, userId?: string): Promise<void> {
  try {
    await loadGoogleTag(tagId);
    if (userId) (await api("POST /ads/conversions")).forEach(sendConversion);
  } catch {
    // Measuring must never disturb a customer.
  }
}

export function CookieChoiceButton(): ReactElement {
  return (
    <button
      type="button"
      className="py-1.5 text-left underline-offset-3 hover:underline"
      onClick={() => setAdsConsent("unasked")}
    >
      Cookie Choice
    </button>
  );
}
