import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { AuditAction } from "@/lib/domain/admin/audit";
import { createdAt, id } from "./columns";
import { users } from "./users";

/** Ids and fixed words only. Names are joined in when it is read, so they go with their account. */
export const auditEntries = pgTable(
  "audit_entries",
  {
    id: id(),
    actorId: uuid().references(() => users.id, { onDelete: "set null" }),
    action: text().$type<AuditAction>().notNull(),
    /** The user, restoration or order that was acted on. It may no longer exist. */
    subjectId: uuid(),
    /** Written by the shop, never typed by a person. */
    detail: text(),
    createdAt: createdAt(),
  },
  (table) => [
    index("audit_entries_newest_idx").on(table.createdAt),
    index("audit_entries_actor_idx").on(table.actorId),
    index("audit_entries_subject_idx").on(table.subjectId),
  ],
);
