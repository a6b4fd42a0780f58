import { auditListReply } from "@/lib/domain/replies/admin-records";
import { auditQuerySchema } from "@/lib/domain/schemas/admin";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { listAuditEntries } from "@/lib/use-cases/admin/audit-log";

export const GET = route({
  summary: "What admins and artists have done",
  access: "admin",
  query: auditQuerySchema,
  reply: flat(auditListReply),
  handle: ({ query }) => listAuditEntries(query),
});
