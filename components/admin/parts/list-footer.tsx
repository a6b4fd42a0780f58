"use client";

import { ChevronLeftIcon, ChevronRightIcon } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { SmallButton } from "@/components/ui/button";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import { formatCount } from "@/lib/domain/numbers";
import { PAGE_SIZES } from "@/lib/domain/shop/page-sizes";
import type { Paging } from "@/lib/domain/replies/admin-records";

export function ListFooter({ paging }: { paging: Paging }): ReactElement | null {
  const filters = useUrlFilters();
  const footer = useRef<HTMLElement>(null);
  const { page, limit, total, totalPages, hasUncounted } = paging;
  if (total === 0) return null;

  function goTo(next: number): void {
    filters.set("page", next > 1 ? String(next) : "");
    footer.current?.parentElement?.scrollIntoView();
  }

  const first = formatCount((page - 1) * limit + 1);
  const last = formatCount(Math.min(page * limit, total));
  const all = `${hasUncounted ? "more than " : ""}${formatCount(total)}`;
  return (
    <nav
      ref={footer}
      aria-label="Pages"
      className="border-line flex flex-wrap items-center gap-3 border-t pt-4 text-sm"
    >
      <p role="status" className="mr-auto">
        {page > totalPages
          ? `The ${all} results end before this page`
          : `Showing ${first} to ${last} of ${all} results`}
      </p>
      <label className="flex items-center gap-2">
        Per page
        <select
          value={limit}
          onChange={(event) => filters.set("limit", event.target.value)}
          className="border-edge min-h-10 rounded-xl border bg-white px-2"
        >
          {[...new Set([...PAGE_SIZES, limit])].map((size) => (
            <option key={size}>{size}</option>
          ))}
        </select>
      </label>
      <div className="flex gap-2">
        <SmallButton disabled={page <= 1} onClick={() => goTo(Math.min(page - 1, totalPages))}>
          <ChevronLeftIcon /> Previous
        </SmallButton>
        <SmallButton disabled={page >= totalPages} onClick={() => goTo(page + 1)}>
          Next <ChevronRightIcon />
        </SmallButton>
      </div>
    </nav>
  );
}
