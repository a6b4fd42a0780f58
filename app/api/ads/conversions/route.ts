import { ok, userRoute } from "@/lib/http/route";
import { claimConversions } from "@/lib/use-cases/account/ads";

export const POST = userRoute(async ({ caller }) => ok(await claimConversions(caller)));
