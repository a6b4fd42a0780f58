import { adminRoute, ok } from "@/lib/http/route";
import { listTestLabJobs } from "@/lib/use-cases/prints/test-lab";

export const GET = adminRoute(async () => ok(await listTestLabJobs()));
