import { ok, publicRoute } from "@/lib/http/route";
import { handleLabCallback } from "@/lib/use-cases/prints/track-print-order";

export const POST = publicRoute(async ({ params }) => {
  await handleLabCallback(params.id, params.secret);
  return ok();
});
