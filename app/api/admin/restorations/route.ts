import { restorationsQuerySchema } from "@/lib/domain/schemas/admin";
import { readQuery } from "@/lib/http/read-request";
import { adminRoute, flatReply } from "@/lib/http/route";
import { listRestorations } from "@/lib/use-cases/admin/restorations/list-restorations";

export const GET = adminRoute(async ({ request }) =>
  flatReply(await listRestorations(readQuery(request, restorationsQuerySchema))),
);
