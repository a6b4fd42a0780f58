import { dashboardReply } from "@/lib/domain/replies/admin-reports";
import { dashboardQuerySchema } from "@/lib/domain/schemas/admin";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getDashboard } from "@/lib/use-cases/admin/dashboard/get-dashboard";

export const GET = route({
  summary: "Figures, trends, charts and what needs attention",
  access: "admin",
  query: dashboardQuerySchema,
  reply: flat(dashboardReply),
  handle: ({ query }) => getDashboard(query.period),
});
