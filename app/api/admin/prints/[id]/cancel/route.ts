import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { cancelPrints } from "@/lib/use-cases/admin/orders/print-actions";

export const POST = route({
  summary: "Cancel a parcel, and refund it once the lab agrees",
  access: "admin",
  reply: DONE,
  handle: ({ caller, params }) => cancelPrints(caller, params.id),
});
