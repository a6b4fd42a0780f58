"use client";

import { type ReactElement, useState } from "react";
import { ChoiceFilter } from "@/components/admin/parts/filters";
import { recentMonths } from "@/lib/domain/admin/months";

export function MonthFilter({ label = "Month" }: { label?: string }): ReactElement {
  const [months] = useState(() => recentMonths(new Date()));
  return (
    <ChoiceFilter label={label} name="month" choices={months} fallback={Object.keys(months)[0]} />
  );
}
