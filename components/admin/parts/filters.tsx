"use client";

import { XIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { DownloadAnchor, SmallButton } from "@/components/ui/button";
import { Options, SelectField, TextField } from "@/components/ui/fields";
import { apiUrl } from "@/lib/client/api/api";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";

const TYPING_PAUSE = 350;

interface FilterProps {
  label: string;
  /** The query parameter. */
  name: string;
}

export function FilterBar({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  const filters = useUrlFilters();
  return (
    <div role="search" className="mb-5 space-y-3">
      <div className="grid grid-cols-2 gap-3 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
        {children}
      </div>
      <div className="flex min-h-10 flex-wrap gap-2">
        <SmallButton className="mr-auto" disabled={!filters.query} onClick={filters.clear}>
          <XIcon /> Clear Filters
        </SmallButton>
        {actions}
      </div>
    </div>
  );
}

export function TextFilter({
  label,
  name,
  ...input
}: FilterProps & { placeholder?: string; className?: string }): ReactElement {
  const filters = useUrlFilters();
  // Null while the address has the last word, as it does after Back or Clear Filters.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === filters.get(name)) setTyped(null);

  const apply = useEffectEvent((text: string) => filters.set(name, text));
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => apply(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      label={label}
      type="search"
      value={typed ?? filters.get(name)}
      onChange={(event) => setTyped(event.target.value)}
      {...input}
    />
  );
}

export function SearchFilter(input: { placeholder: string }): ReactElement {
  return <TextFilter label="Search" name="search" className="col-span-2" {...input} />;
}

interface ChoiceFilterProps extends FilterProps {
  choices: Record<string, string>;
  /** The choice that the API makes by itself. Without one, "All" is offered. */
  fallback?: string;
}

export function ChoiceFilter({
  label,
  name,
  choices,
  fallback = "",
}: ChoiceFilterProps): ReactElement {
  const filters = useUrlFilters();
  return (
    <SelectField
      label={label}
      value={filters.get(name) || fallback}
      onChange={(event) => filters.set(name, event.target.value)}
    >
      {!fallback && <option value="">All</option>}
      <Options choices={choices} />
    </SelectField>
  );
}

/** Exports every row that the filters select, not just this page. */
export function ExportButton({
  file,
  fallbacks,
  children = "Export CSV",
}: {
  file: string;
  /** What the filters on screen show while the address does not name them. */
  fallbacks?: Record<string, string>;
  children?: string;
}): ReactElement {
  const chosen = Object.fromEntries(new URLSearchParams(useUrlFilters().query));
  const query = new URLSearchParams({ ...fallbacks, ...chosen });
  return (
    <DownloadAnchor
      href={apiUrl("GET /admin/export/{file}", { file: `${file}.csv`, query })}
      size="small"
    >
      {children}
    </DownloadAnchor>
  );
}
