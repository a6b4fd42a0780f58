import { adminRoute, ok } from "@/lib/http/route";
import { advanceTestLabJob } from "@/lib/use-cases/prints/test-lab";

export const POST = adminRoute(async ({ params }) => {
  await advanceTestLabJob(params.id);
  return ok();
});
