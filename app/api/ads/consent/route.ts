import { adsConsentSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { saveAdsConsent } from "@/lib/use-cases/account/ads";

export const PUT = userRoute(async ({ request, caller }) => {
  await saveAdsConsent(caller.id, (await readJson(request, adsConsentSchema)).isGranted);
  return ok();
});
