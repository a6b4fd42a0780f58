"use client";

import type { ReactElement } from "react";
import { Moment } from "@/components/admin/parts/cells";
import type { DataTableProps } from "@/components/admin/parts/data-table";
import { ChoiceFilter, FilterBar, TextFilter } from "@/components/admin/parts/filters";
import { PagedTable } from "@/components/admin/parts/paged-table";
import { Badge } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";
import type { SupportList } from "@/lib/domain/replies/support";
import { SUPPORT_STATUS_LABELS } from "@/lib/domain/shop/support";

const COLUMNS: DataTableProps<SupportList["requests"][number]>["columns"] = {
  Received: ({ createdAt }) => <Moment at={createdAt} />,
  From: ({ id, name, email }) => (
    <span className="block wrap-anywhere">
      <TextLink href={`/admin/support/${id}`} className="block">
        {name}
      </TextLink>
      <span className="text-muted">{email}</span>
    </span>
  ),
  Message: ({ message }) => <span className="line-clamp-3 wrap-anywhere">{message}</span>,
  Answer: ({ isAnswered }) =>
    isAnswered ? <Badge tone="good">Answered</Badge> : <Badge tone="warn">Not answered</Badge>,
};

export function InboxScreen(): ReactElement {
  return (
    <>
      <FilterBar>
        <ChoiceFilter
          label="Status"
          name="status"
          choices={SUPPORT_STATUS_LABELS}
          fallback="open"
        />
        <TextFilter label="Search" name="search" placeholder="Name, address or words" />
      </FilterBar>
      <PagedTable
        label="Support Requests"
        endpoint="GET /admin/support"
        rowsOf={({ requests }) => requests}
        columns={COLUMNS}
        emptyText="No requests here"
        errorTitle="Error Loading the Inbox"
      />
    </>
  );
}
