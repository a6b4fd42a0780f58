"use client";

import type { ReactElement } from "react";
import { QueryView } from "@/components/ui/query-view";
import { useFilteredReport } from "@/lib/client/admin/office-queries";
import type { Endpoint, ReplyOf } from "@/lib/client/api/endpoints";
import type { Paging } from "@/lib/domain/replies/admin-records";
import { DataTable, type DataTableProps } from "./data-table";
import { ListFooter } from "./list-footer";

type ListEndpoint = { [Name in Endpoint]: ReplyOf<Name> extends Paging ? Name : never }[Endpoint];

interface PagedTableProps<Name extends Endpoint, Row> extends Omit<
  DataTableProps<Row>,
  "rows" | "keyOf"
> {
  endpoint: Name;
  rowsOf(list: ReplyOf<Name>): Row[];
  errorTitle: string;
}

/** One page of an admin list, under the filters in the address. */
export function PagedTable<Name extends ListEndpoint, Row extends { id: string }>({
  endpoint,
  rowsOf,
  errorTitle,
  ...table
}: PagedTableProps<Name, Row>): ReactElement {
  return (
    <QueryView query={useFilteredReport(endpoint)} errorTitle={errorTitle}>
      {(list) => (
        <div className="card sm:p-4">
          <DataTable {...table} rows={rowsOf(list)} keyOf={({ id }) => id} />
          <ListFooter paging={list as Paging} />
        </div>
      )}
    </QueryView>
  );
}
