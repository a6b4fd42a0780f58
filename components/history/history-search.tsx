"use client";

import type { ReactElement, ReactNode } from "react";
import { SelectField } from "@/components/ui/fields";
import { useHistoryFilters } from "@/lib/client/albums/album-queries";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import type { HistoryFilter } from "@/lib/domain/albums/history-view";
import type { HistoryFilters } from "@/lib/domain/replies/albums";
import { SearchBox } from "./search-box";

interface FilterFieldProps {
  name: HistoryFilter;
  label: string;
  choices: [value: string, text: string][];
}

function FilterField({ name, label, choices }: FilterFieldProps): ReactNode {
  const filters = useUrlFilters();
  const chosen = filters.get(name);
  if (choices.length === 0 && !chosen) return null;
  return (
    <SelectField
      label={label}
      className="flex-1 basis-24"
      value={chosen}
      onChange={({ target }) => filters.set(name, target.value)}
    >
      <option value="">All</option>
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
      {chosen && !choices.some(([value]) => value === chosen) && (
        <option value={chosen}>No longer used</option>
      )}
    </SelectField>
  );
}

export function HistorySearchBar({ sent }: { sent?: HistoryFilters }): ReactElement {
  const filters = useUrlFilters();
  const { albums = [], people = [], decades = [] } = useHistoryFilters(sent).data ?? {};
  return (
    <div className="grid gap-3 lg:grid-cols-2 lg:gap-6">
      <SearchBox value={filters.get("search")} onSearch={(words) => filters.set("search", words)} />
      <div className="flex min-w-0 flex-wrap gap-2 empty:hidden">
        <FilterField
          name="album"
          label="Album"
          choices={albums.map(({ id, title }) => [id, title])}
        />
        <FilterField name="person" label="Person" choices={people.map((name) => [name, name])} />
        <FilterField
          name="decade"
          label="Decade"
          choices={decades.map((decade) => [String(decade), `${decade}s`])}
        />
      </div>
    </div>
  );
}
