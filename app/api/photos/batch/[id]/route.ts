import { ok, userRoute } from "@/lib/http/route";
import { getBatch } from "@/lib/use-cases/restorations/get-restorations";

export const GET = userRoute(async ({ caller, params }) => ok(await getBatch(caller, params.id)));
