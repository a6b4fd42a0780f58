import { adsConsentSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { saveAdsConsent } from "@/lib/use-cases/marketing/ads";

export const PUT = route({
  summary: "Save the caller's answer about advertising cookies",
  access: "user",
  body: adsConsentSchema,
  reply: DONE,
  handle: ({ caller, body }) => saveAdsConsent(caller.id, body.isGranted),
});
