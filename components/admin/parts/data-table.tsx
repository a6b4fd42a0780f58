import type { ReactElement, ReactNode } from "react";
import { EmptyText } from "./panel";

export interface DataTableProps<Row> {
  label: string;
  /** Each column's heading, and how to draw its cell. */
  columns: Record<string, (row: Row) => ReactNode>;
  rows: Row[];
  keyOf(row: Row): string;
  emptyText: string;
}

/** On a narrow screen each row becomes a block, with the headings beside its cells. */
export function DataTable<Row>({
  label,
  columns,
  rows,
  keyOf,
  emptyText,
}: DataTableProps<Row>): ReactElement {
  if (rows.length === 0) return <EmptyText>{emptyText}</EmptyText>;
  return (
    <table aria-label={label} className="w-full text-left text-sm max-lg:block">
      <thead className="text-muted max-lg:hidden">
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading} scope="col" className="px-2 pb-2 font-semibold">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="max-lg:block">
        {rows.map((row) => (
          <tr
            key={keyOf(row)}
            className="border-line border-t max-lg:block max-lg:py-2 max-lg:first:border-0"
          >
            {Object.entries(columns).map(([heading, draw]) => (
              <td
                key={heading}
                data-heading={heading}
                className="before:text-muted grid-cols-[5.5rem_minmax(0,1fr)] items-center gap-2 py-1 max-lg:grid max-lg:before:content-[attr(data-heading)] lg:p-2"
              >
                <div className="lg:max-w-72">{draw(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
