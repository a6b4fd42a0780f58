"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { QueryView } from "@/components/ui/query-view";
import type { Paging } from "@/lib/domain/replies/admin-records";
import { DataTable, type DataTableProps } from "./data-table";
import { ListFooter } from "./list-footer";

interface PagedTableProps<List, Row> extends Omit<DataTableProps<Row>, "rows" | "keyOf"> {
  query: UseQueryResult<List>;
  rowsOf(list: List): Row[];
  errorTitle: string;
}

/** One page of an admin list. */
export function PagedTable<List extends Paging, Row extends { id: string }>({
  query,
  rowsOf,
  errorTitle,
  ...table
}: PagedTableProps<List, Row>): ReactElement {
  return (
    <QueryView query={query} errorTitle={errorTitle}>
      {(list) => (
        <div className="card sm:p-4">
          <DataTable {...table} rows={rowsOf(list)} keyOf={({ id }) => id} />
          <ListFooter paging={list} />
        </div>
      )}
    </QueryView>
  );
}
