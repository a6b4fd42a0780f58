import { toSavedDefaults } from "@/lib/domain/prints/recipient";
import { ok, userRoute } from "@/lib/http/route";

export const GET = userRoute(async ({ caller }) => ok(toSavedDefaults(caller.savedAddress)));
