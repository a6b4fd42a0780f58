import type { ReactElement, ReactNode } from "react";
import { ChoiceFilter, FilterBar, TextFilter } from "@/components/admin/parts/filters";
import { DATE_RANGES } from "@/lib/domain/schemas/admin";
import { SOURCE_LABELS } from "@/lib/domain/marketing/tracking";

const RANGE_CHOICES = Object.fromEntries(DATE_RANGES.map((days) => [days, `Last ${days} days`]));
export const USUAL_RANGE = "30";

export function ArrivalFilters({ actions }: { actions?: ReactNode }): ReactElement {
  return (
    <FilterBar actions={actions}>
      <ChoiceFilter
        label="Date Range"
        name="dateRange"
        choices={RANGE_CHOICES}
        fallback={USUAL_RANGE}
      />
      <ChoiceFilter label="Source" name="source" choices={SOURCE_LABELS} />
      <TextFilter
        label="Campaign"
        name="campaign"
        placeholder="Part of a campaign's name"
        className="col-span-2"
      />
    </FilterBar>
  );
}
