import { funnelReply } from "@/lib/domain/replies/funnel";
import { funnelQuerySchema } from "@/lib/domain/schemas/arrivals";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getFunnelReport } from "@/lib/use-cases/admin/tracking/get-funnel-report";

export const GET = route({
  summary: "From visit to payment by source and campaign, and what previews were said to lack",
  access: "admin",
  query: funnelQuerySchema,
  reply: flat(funnelReply),
  handle: ({ query }) => getFunnelReport(query),
});
