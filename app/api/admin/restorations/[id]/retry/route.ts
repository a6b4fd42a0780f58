import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { retryFailedRestoration } from "@/lib/use-cases/admin/restorations/manage-restoration";

export const POST = route({
  summary: "Queue a failed or declined restoration again",
  access: "admin",
  reply: DONE,
  handle: ({ caller, params }) => retryFailedRestoration(caller, params.id),
});
