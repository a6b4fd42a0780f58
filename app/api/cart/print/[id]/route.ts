import { printCopiesSchema } from "@/lib/domain/schemas/cart";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { removePrintItem, setPrintCopies } from "@/lib/use-cases/cart/change-cart";

export const PUT = userRoute(async ({ request, caller, params }) => {
  const { copies } = await readJson(request, printCopiesSchema);
  return ok(await setPrintCopies(caller.id, params.id, copies));
});

export const DELETE = userRoute(async ({ caller, params }) => {
  await removePrintItem(caller.id, params.id);
  return ok();
});
