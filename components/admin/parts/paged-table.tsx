"use client";

import type { ReactElement } from "react";
import { QueryView } from "@/components/ui/query-view";
import { useAdminReport } from "@/lib/client/office-queries";
import { useUrlFilters } from "@/lib/client/use-url-filters";
import type { Paging } from "@/lib/domain/admin/records";
import { DataTable, type DataTableProps } from "./data-table";
import { ListFooter } from "./list-footer";

interface PagedTableProps<List, Row> extends Omit<DataTableProps<Row>, "rows" | "keyOf"> {
  /** Under /api/admin. */
  path: string;
  rowsOf(list: List): Row[];
  errorTitle: string;
}

/** One page of an admin list, as the filters in the address choose it. */
export function PagedTable<List extends Paging, Row extends { id: string }>({
  path,
  rowsOf,
  errorTitle,
  ...table
}: PagedTableProps<List, Row>): ReactElement {
  const query = useAdminReport<List>(path, useUrlFilters().query);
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
