import { ok, publicRoute } from "@/lib/http/route";
import { checkHealth } from "@/lib/use-cases/shop/check-health";

export const GET = publicRoute(async () => {
  await checkHealth();
  return ok({ status: "ok" });
});
