import { getDb } from "@/db/client";
import type { UserRow } from "@/db/schema";
import { ago, DAY } from "@/lib/domain/time";
import type { TrackingData } from "@/lib/domain/marketing/tracking";
import type { Caller } from "@/lib/use-cases/users/logins";
import { insertUser } from "@/lib/use-cases/account/register-user";

const ARRIVALS: TrackingData[] = [
  {
    gclid: "DemoClick1",
    utm_source: "Google",
    utm_medium: "cpc",
    utm_campaign: "demo-family-albums",
  },
  { fbclid: "DemoClick2", utm_medium: "social", utm_campaign: "demo-grandparents", mode: "human" },
  {},
  { utm_source: "newsletter", utm_medium: "email", utm_campaign: "demo-holiday-gifts" },
  { gclid: "DemoClick3" },
  { ref: "demo-genealogy-club" },
  { utm_source: "google", utm_medium: "cpc", utm_campaign: "demo-wedding-photos" },
];

export const DEMO_ARTIST_EMAIL = "demo-artist@example.com";

async function addAccount(
  fields: Partial<UserRow> & Pick<UserRow, "email" | "lastName">,
): Promise<Caller> {
  const user = await insertUser(await getDb(), {
    firstName: "Demo",
    isEmailVerified: true,
    ...fields,
  });
  return { ...user, loginId: "" };
}

export function addArtist(passwordHash: string): Promise<Caller> {
  return addAccount({ email: DEMO_ARTIST_EMAIL, lastName: "Artist", role: "artist", passwordHash });
}

/** Numbered from 1. The higher the number, the longer ago they came. */
export function addCustomer(number: number, passwordHash: string): Promise<Caller> {
  const usesGoogle = number % 4 === 0;
  return addAccount({
    email: `demo-customer-${number}@example.com`,
    lastName: `Customer ${number}`,
    provider: usesGoogle ? "google" : "local",
    passwordHash: usesGoogle ? null : passwordHash,
    isActive: number % 15 !== 0,
    tracking: ARRIVALS[number % ARRIVALS.length],
    createdAt: ago(number ** 1.5 * 0.6 * DAY),
  });
}
