"use client";

import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { Moment, Person } from "@/components/admin/parts/cells";
import { DataTable } from "@/components/admin/parts/data-table";
import {
  ChoiceFilter,
  ExportButton,
  FilterBar,
  TextFilter,
} from "@/components/admin/parts/filters";
import { ListFooter } from "@/components/admin/parts/list-footer";
import { OrderStatusBadge } from "@/components/orders/order-card";
import { Badge } from "@/components/ui/notice";
import { QueryView } from "@/components/ui/query-view";
import { useAdminReport } from "@/lib/client/office-queries";
import { useUrlFilters } from "@/lib/client/use-url-filters";
import type { OrderList, OrderSummary } from "@/lib/domain/admin/records";
import { formatDollars } from "@/lib/domain/money";
import { ORDER_STATUS_LABELS } from "@/lib/domain/orders";

const STATUS_CHOICES = { ...ORDER_STATUS_LABELS, awaiting_payment: "Waiting for the bank" };

const COLUMNS: Record<string, (order: OrderSummary) => ReactNode> = {
  Order: ({ id, number }) => (
    <Link href={`/admin/orders/${id}`} prefetch={false} className="link">
      {number}
    </Link>
  ),
  Customer: ({ customer }) => <Person person={customer} />,
  Status: ({ status, isTest }) => (
    <>
      <OrderStatusBadge status={status} /> {isTest && <Badge>Test</Badge>}
    </>
  ),
  Total: ({ total }) => formatDollars(total),
  Refunded: ({ refunded }) => (refunded > 0 ? formatDollars(refunded) : "–"),
  Placed: ({ createdAt }) => <Moment at={createdAt} />,
};

export function OrdersScreen(): ReactElement {
  const list = useAdminReport<OrderList>("orders", useUrlFilters().query);
  return (
    <>
      <FilterBar actions={<ExportButton file="orders" />}>
        <TextFilter
          label="Search"
          name="search"
          placeholder="Order number, name, email or payment ID"
          className="col-span-2"
        />
        <ChoiceFilter label="Status" name="status" choices={STATUS_CHOICES} />
        <TextFilter label="User ID" name="userId" />
      </FilterBar>
      <QueryView query={list} errorTitle="Error Loading Orders">
        {(page) => (
          <div className="card sm:p-4">
            <DataTable
              label="Orders"
              columns={COLUMNS}
              rows={page.orders}
              keyOf={({ id }) => id}
              emptyText="No orders found"
            />
            <ListFooter paging={page} />
          </div>
        )}
      </QueryView>
    </>
  );
}
