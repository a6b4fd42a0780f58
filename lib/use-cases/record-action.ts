import type { Database } from "@/db/database";
import { auditEntries } from "@/db/schema";
import type { AuditAction } from "@/lib/domain/admin/audit";

/** `detail` outlives every account, so it must never hold a name or anything a person typed. */
export async function recordAction(
  db: Database,
  actor: { id: string },
  action: AuditAction,
  subjectId: string | null,
  detail?: string,
): Promise<void> {
  await db.insert(auditEntries).values({ actorId: actor.id, action, subjectId, detail });
}
