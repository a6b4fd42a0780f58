import { ok, userRoute } from "@/lib/http/route";
import { getRestoration } from "@/lib/use-cases/restorations/get-restorations";

export const GET = userRoute(async ({ caller, params }) =>
  ok(await getRestoration(caller, params.id)),
);
