"use client";

import type { ReactElement, ReactNode } from "react";
import { Moment, Person } from "@/components/admin/parts/cells";
import {
  ChoiceFilter,
  ExportButton,
  FilterBar,
  SearchFilter,
  TextFilter,
} from "@/components/admin/parts/filters";
import { PagedTable } from "@/components/admin/parts/paged-table";
import { OfflineBadge, OrderStatusBadge } from "@/components/orders/order-card";
import { TextLink } from "@/components/ui/text-link";
import type { OrderSummary } from "@/lib/domain/replies/admin-records";
import { Badge } from "@/components/ui/notice";
import { formatDollars } from "@/lib/domain/money/money";
import { ORDER_STATUS_LABELS } from "@/lib/domain/orders/orders";

const STATUS_CHOICES = { ...ORDER_STATUS_LABELS, awaiting_payment: "Waiting for the bank" };

const COLUMNS: Record<string, (order: OrderSummary) => ReactNode> = {
  Order: ({ id, number }) => <TextLink href={`/admin/orders/${id}`}>{number}</TextLink>,
  Customer: ({ customer }) => <Person person={customer} />,
  Status: ({ status, isTest, offlineMethod }) => (
    <>
      <OrderStatusBadge status={status} /> {isTest && <Badge>Test</Badge>}
      <OfflineBadge offlineMethod={offlineMethod} />
    </>
  ),
  Total: ({ total }) => formatDollars(total),
  Refunded: ({ refunded }) => (refunded > 0 ? formatDollars(refunded) : "–"),
  Placed: ({ createdAt }) => <Moment at={createdAt} />,
};

export function OrdersScreen(): ReactElement {
  return (
    <>
      <FilterBar actions={<ExportButton file="orders" />}>
        <SearchFilter placeholder="Order number, name, email or payment ID" />
        <ChoiceFilter label="Status" name="status" choices={STATUS_CHOICES} />
        <TextFilter label="User ID" name="userId" />
      </FilterBar>
      <PagedTable
        label="Orders"
        endpoint="GET /admin/orders"
        rowsOf={(list) => list.orders}
        columns={COLUMNS}
        emptyText="No orders found"
        errorTitle="Error Loading Orders"
      />
    </>
  );
}
