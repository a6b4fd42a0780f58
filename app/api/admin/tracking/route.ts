import { trackingReply } from "@/lib/domain/replies/admin-reports";
import { trackingQuerySchema } from "@/lib/domain/schemas/admin";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getTrackingReport } from "@/lib/use-cases/admin/tracking/get-tracking-report";

export const GET = route({
  summary: "Sources, campaigns and funnels",
  access: "admin",
  query: trackingQuerySchema,
  reply: flat(trackingReply),
  handle: ({ query }) => getTrackingReport(query),
});
