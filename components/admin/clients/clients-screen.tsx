"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { Moment } from "@/components/admin/parts/cells";
import { FilterBar, TextFilter } from "@/components/admin/parts/filters";
import { PagedTable } from "@/components/admin/parts/paged-table";
import { SmallButton } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";
import type { ClientBatch } from "@/lib/domain/replies/clients";
import { NewBatchDialog } from "./batch-dialogs";
import { describePrice } from "./labels";

const COLUMNS: Record<string, (batch: ClientBatch) => ReactNode> = {
  Client: ({ id, email }) => (
    <TextLink href={`/admin/clients/${id}`} className="wrap-anywhere">
      {email}
    </TextLink>
  ),
  Status: ({ sentAt, unsentCount }) => {
    if (!sentAt) return <Badge>Preparing</Badge>;
    return unsentCount > 0 ? (
      <Badge tone="warn">{unsentCount} not sent</Badge>
    ) : (
      <Badge tone="good">Sent</Badge>
    );
  },
  Photos: ({ photoCount, paidCount }) => `${paidCount} of ${photoCount} paid`,
  Price: describePrice,
  Started: ({ createdAt }) => <Moment at={createdAt} />,
};

export function ClientsScreen(): ReactElement {
  const [isStarting, setIsStarting] = useState(false);
  return (
    <>
      <FilterBar
        actions={
          <SmallButton variant="primary" onClick={() => setIsStarting(true)}>
            New Batch
          </SmallButton>
        }
      >
        <TextFilter label="Search addresses" name="search" className="col-span-2" />
      </FilterBar>
      <PagedTable
        label="Clients' batches"
        endpoint="GET /admin/clients"
        rowsOf={(page) => page.batches}
        columns={COLUMNS}
        emptyText="No batches found"
        errorTitle="Error Loading Clients"
      />
      {isStarting && <NewBatchDialog onClose={() => setIsStarting(false)} />}
    </>
  );
}
