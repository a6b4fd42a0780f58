import { quoteBatch } from "@/lib/domain/pricing";
import { pricingQuerySchema } from "@/lib/domain/schemas/photos";
import { readQuery } from "@/lib/http/read-request";
import { ok, publicRoute } from "@/lib/http/route";

export const GET = publicRoute(async ({ request }) => {
  const { mode, count } = readQuery(request, pricingQuerySchema);
  return ok(quoteBatch(mode, count));
});
