import { ok, userRoute } from "@/lib/http/route";
import { deleteOwnRestoration } from "@/lib/use-cases/restorations/delete-restoration";

export const DELETE = userRoute(async ({ caller, params }) => {
  await deleteOwnRestoration(caller.id, params.id);
  return ok();
});
