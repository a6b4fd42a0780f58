import { restorationsQuerySchema } from "@/lib/domain/schemas/admin";
import { flatReply } from "@/lib/http/flat-reply";
import { readQuery } from "@/lib/http/read-request";
import { adminRoute } from "@/lib/http/route";
import { listRestorations } from "@/lib/use-cases/admin/restorations/list-restorations";

export const GET = adminRoute(async ({ request }) =>
  flatReply(await listRestorations(readQuery(request, restorationsQuerySchema))),
);
