"use client";

import type { ReactElement, ReactNode } from "react";
import { Moment } from "@/components/admin/parts/cells";
import { ChoiceFilter, FilterBar, TextFilter } from "@/components/admin/parts/filters";
import { PagedTable } from "@/components/admin/parts/paged-table";
import { TextLink } from "@/components/ui/text-link";
import { AUDIT_LABELS } from "@/lib/domain/admin/audit";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import { orderNumber } from "@/lib/domain/orders/orders";
import type { AuditEntry } from "@/lib/domain/replies/admin-records";

function Subject({ entry }: { entry: AuditEntry }): ReactNode {
  const { action, subjectId, subjectEmail } = entry;
  if (!subjectId) return "–";
  if (action.startsWith("user.")) return subjectEmail ?? "Deleted account";
  if (action.startsWith("client."))
    return <TextLink href={`/admin/clients/${subjectId}`}>Client&apos;s batch</TextLink>;
  if (action.startsWith("support."))
    return <TextLink href={`/admin/support/${subjectId}`}>Support request</TextLink>;
  const [href, text] = action.startsWith("order.")
    ? [`/admin/orders/${subjectId}`, `Order ${orderNumber(subjectId)}`]
    : [`/admin/restorations?search=${subjectId}`, `Restoration ${jobNumber(subjectId)}`];
  return <TextLink href={href}>{text}</TextLink>;
}

const COLUMNS: Record<string, (entry: AuditEntry) => ReactNode> = {
  When: ({ createdAt }) => <Moment at={createdAt} />,
  Who: ({ actorEmail }) => actorEmail ?? "Deleted account",
  Action: ({ action }) => <span className="font-semibold">{AUDIT_LABELS[action]}</span>,
  Subject: (entry) => <Subject entry={entry} />,
  Detail: ({ detail }) => detail ?? "–",
};

export function AuditScreen(): ReactElement {
  return (
    <>
      <FilterBar>
        <ChoiceFilter label="Action" name="action" choices={AUDIT_LABELS} />
        <TextFilter label="Subject ID" name="subjectId" />
      </FilterBar>
      <PagedTable
        label="Audit Log"
        endpoint="GET /admin/audit"
        rowsOf={(list) => list.entries}
        columns={COLUMNS}
        emptyText="No actions recorded"
        errorTitle="Error Loading the Audit Log"
      />
    </>
  );
}
