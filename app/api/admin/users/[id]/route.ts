import { userDetailsReply } from "@/lib/domain/replies/admin-records";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getUserDetails } from "@/lib/use-cases/admin/users/get-user-details";

export const GET = route({
  summary: "An account with its ten newest restorations and orders",
  access: "admin",
  reply: flat(userDetailsReply),
  handle: ({ params }) => getUserDetails(params.id),
});
