import { auditQuerySchema } from "@/lib/domain/schemas/admin";
import { readQuery } from "@/lib/http/read-request";
import { adminRoute, flatReply } from "@/lib/http/route";
import { listAuditEntries } from "@/lib/use-cases/admin/audit-log";

export const GET = adminRoute(async ({ request }) =>
  flatReply(await listAuditEntries(readQuery(request, auditQuerySchema))),
);
