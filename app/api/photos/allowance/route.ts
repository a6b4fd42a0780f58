import { ok, userRoute } from "@/lib/http/route";
import { getAllowances } from "@/lib/use-cases/restorations/unpaid-limits";

export const GET = userRoute(async ({ caller }) => ok(await getAllowances(caller.id)));
