import { orderDetailsReply } from "@/lib/domain/replies/admin-records";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getOrderDetails } from "@/lib/use-cases/admin/orders/get-order-details";

export const GET = route({
  summary: "An order with its refunds and parcels",
  access: "admin",
  reply: data(orderDetailsReply),
  handle: ({ params }) => getOrderDetails(params.id),
});
