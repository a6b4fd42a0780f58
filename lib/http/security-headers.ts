import { getSettings } from "@/lib/env";

type Sources = Partial<Record<"script-src" | "frame-src" | "connect-src" | "img-src", string[]>>;

const STRIPE_SCRIPTS = [
  "https://js.stripe.com",
  "https://*.js.stripe.com",
  "https://checkout.stripe.com",
];
const STRIPE: Sources = {
  "script-src": STRIPE_SCRIPTS,
  "frame-src": [...STRIPE_SCRIPTS, "https://hooks.stripe.com"],
  "connect-src": ["https://api.stripe.com", "https://checkout.stripe.com"],
  "img-src": ["https://*.stripe.com"],
};

const GOOGLE_AD_HOSTS = [
  "https://www.googletagmanager.com",
  "https://www.googleadservices.com",
  "https://www.google.com",
  "https://*.doubleclick.net",
  "https://pagead2.googlesyndication.com",
];
const GOOGLE_ADS: Sources = {
  "script-src": GOOGLE_AD_HOSTS,
  "frame-src": GOOGLE_AD_HOSTS,
  "connect-src": GOOGLE_AD_HOSTS,
  "img-src": GOOGLE_AD_HOSTS,
};

/** Only the services that this shop has switched on. */
function outsideSources(): Sources[] {
  const { stripe, blob, google, googleAds } = getSettings();
  const sources: (Sources | null)[] = [
    stripe && STRIPE,
    blob && { "connect-src": [new URL(blob.apiUrl ?? "https://vercel.com").origin] },
    google && { "img-src": ["https://*.googleusercontent.com"] },
    googleAds.conversion ? GOOGLE_ADS : null,
  ];
  return sources.filter((source) => source !== null);
}

/** Next reads the nonce from this header and puts it on its own scripts. */
export function contentSecurityPolicy(
  nonce: string,
  { allowsEval }: { allowsEval: boolean },
): string {
  const outside = (directive: keyof Sources): string[] =>
    outsideSources().flatMap((source) => source[directive] ?? []);
  const directives = {
    "default-src": ["'self'"],
    "script-src": [
      "'self'",
      `'nonce-${nonce}'`,
      ...(allowsEval ? ["'unsafe-eval'"] : []),
      ...outside("script-src"),
    ],
    // Progress bars, crops and toasts are placed with inline styles.
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "blob:", "data:", ...outside("img-src")],
    "connect-src": ["'self'", ...outside("connect-src")],
    "frame-src": ["'self'", ...outside("frame-src")],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
    "frame-ancestors": ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ")}`)
    .join("; ");
}
