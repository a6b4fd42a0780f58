"use client";

import type { ReactElement } from "react";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import { formatMonth } from "@/lib/domain/admin/months";
import { formatDollars } from "@/lib/domain/money/money";
import type { ArtistMonth } from "@/lib/domain/replies/money";

/** Each debt opens its month. */
export function OtherMonthsOwed({ owedInOtherMonths }: ArtistMonth): ReactElement {
  const filters = useUrlFilters();
  return (
    <>
      {owedInOtherMonths.map(({ month, owed }) => (
        <button
          key={month}
          type="button"
          className="link block py-1 text-left"
          onClick={() => filters.set("month", month)}
        >
          {formatDollars(owed)} for {formatMonth(month)}
        </button>
      ))}
    </>
  );
}
