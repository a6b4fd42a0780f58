import { ok, userRoute } from "@/lib/http/route";
import { getRestoration } from "@/lib/use-cases/restorations/get-restorations";
import { retryRestoration } from "@/lib/use-cases/intake/retry-restoration";

export const POST = userRoute(async ({ caller, params }) => {
  await retryRestoration(caller, params.id);
  return ok(await getRestoration(caller, params.id));
});
