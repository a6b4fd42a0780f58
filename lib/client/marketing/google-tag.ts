import type { Conversion } from "@/lib/domain/replies/users";
import { googleClickOf } from "@/lib/domain/marketing/tracking";
import { readTracking } from "./landing-tracking";

const page = globalThis as { dataLayer?: unknown[] };
let loading: Promise<void> | undefined;

/** Google's script recognises a command by its being an `arguments` object. */
const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params
  (page.dataLayer ??= []).push(arguments);
};

function consentOf(state: "granted" | "denied"): object {
  return {
    ad_storage: state,
    ad_user_data: state,
    ad_personalization: "denied",
    analytics_storage: "denied",
  };
}

/** The shop's address with the ad click, so that no page's own address is passed to Google. */
function landingAddress(): string {
  const click = googleClickOf(readTracking());
  return `${location.origin}/${click ? `?${new URLSearchParams({ [click.name]: click.id })}` : ""}`;
}

/** Call only with consent. Rejects when the script is blocked. */
export function loadGoogleTag(tagId: string): Promise<void> {
  if (loading) gtag("consent", "update", consentOf("granted"));
  loading ??= new Promise((resolve, reject) => {
    gtag("consent", "default", consentOf("denied"));
    gtag("consent", "update", consentOf("granted"));
    gtag("js", new Date());
    gtag("config", tagId, {
      page_location: landingAddress(),
      page_referrer: "",
      send_page_view: false,
    });

    const script = document.createElement("script");
    script.src = `https://www.googletagmanager.com/gtag/js?id=${tagId}`;
    script.addEventListener("load", () => resolve());
    script.addEventListener("error", () => reject(new Error("Google's tag did not load")));
    document.head.append(script);
  });
  return loading;
}

export function withdrawTagConsent(): void {
  if (loading) gtag("consent", "update", consentOf("denied"));
}

export function sendConversion(conversion: Conversion): void {
  gtag("event", "conversion", conversion);
}
