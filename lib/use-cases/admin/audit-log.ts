import { and, desc, eq } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { getDb } from "@/db/client";
import { auditEntries, users } from "@/db/schema";
import type { AuditList } from "@/lib/domain/replies/admin-records";
import type { AuditQuery } from "@/lib/domain/schemas/admin";
import { idFilter } from "./id-start";
import { equalsIfGiven, offsetOf, pagingOf } from "./listing";

export async function listAuditEntries(query: AuditQuery): Promise<AuditList> {
  const db = await getDb();
  const subjects = alias(users, "subjects");
  const { id, action, actorId, subjectId, detail, createdAt } = auditEntries;
  const filter = and(equalsIfGiven(action, query.action), idFilter(subjectId, query.subjectId));
  const rows = await db
    .select({
      id,
      action,
      subjectId,
      detail,
      createdAt,
      actorEmail: users.email,
      subjectEmail: subjects.email,
    })
    .from(auditEntries)
    .leftJoin(users, eq(users.id, actorId))
    .leftJoin(subjects, eq(subjects.id, subjectId))
    .where(filter)
    .orderBy(desc(createdAt), id)
    .limit(query.limit)
    .offset(offsetOf(query));
  return {
    entries: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
    ...pagingOf(query, await db.$count(auditEntries, filter)),
  };
}
