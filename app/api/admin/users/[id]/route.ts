import { adminRoute, flatReply } from "@/lib/http/route";
import { getUserDetails } from "@/lib/use-cases/admin/users/get-user-details";

export const GET = adminRoute(async ({ params }) => flatReply(await getUserDetails(params.id)));
