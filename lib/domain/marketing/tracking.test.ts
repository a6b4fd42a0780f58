import { expect, test } from "vitest";
import { attribute, type TrackingData } from "./tracking";

test.each<[TrackingData, string]>([
  [{}, "direct"],
  [{ mode: "human", utm_campaign: "spring" }, "direct"],
  [{ utm_source: "(Direct)" }, "direct"],
  [{ utm_source: "GOOGLE" }, "google"],
  [{ source: "www.Google.co.uk" }, "google"],
  [{ gclid: "x" }, "google"],
  [{ utm_source: "youtube", gclid: "x" }, "google"],
  [{ gbraid: "x" }, "google"],
  [{ wbraid: "x" }, "google"],
  [{ fbclid: "x" }, "facebook"],
  [{ utm_source: "FB_ads" }, "facebook"],
  [{ ref: "l.facebook.com" }, "facebook"],
  [{ utm_source: "Newsletter", fbclid: "x" }, "email"],
  [{ utm_source: "spring-list", utm_medium: "E-Mail" }, "email"],
  [{ utm_source: "mail.google.com" }, "email"],
  [{ utm_source: "bigfbi" }, "referral"],
  [{ ref: "genealogy-club" }, "referral"],
])("%o counts as %s", (tracking, source) => {
  expect(attribute(tracking).source).toBe(source);
});
