import { trackingQuerySchema } from "@/lib/domain/schemas/admin";
import { readQuery } from "@/lib/http/read-request";
import { adminRoute, flatReply } from "@/lib/http/route";
import { getTrackingReport } from "@/lib/use-cases/admin/tracking/get-tracking-report";

export const GET = adminRoute(async ({ request }) =>
  flatReply(await getTrackingReport(readQuery(request, trackingQuerySchema))),
);
