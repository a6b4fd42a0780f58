import { dashboardQuerySchema } from "@/lib/domain/schemas/admin";
import { readQuery } from "@/lib/http/read-request";
import { adminRoute, flatReply } from "@/lib/http/route";
import { getDashboard } from "@/lib/use-cases/admin/dashboard/get-dashboard";

export const GET = adminRoute(async ({ request }) =>
  flatReply(await getDashboard(readQuery(request, dashboardQuerySchema).period)),
);
