import { ok, userRoute } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";

export const GET = userRoute(async ({ caller, params }) => ok(await getStudio(caller, params.id)));
