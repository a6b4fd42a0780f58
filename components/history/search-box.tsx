"use client";

import { SearchIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { MAX_SEARCH_LENGTH } from "@/lib/domain/albums/limits";

export function SearchBox({
  value,
  onSearch,
}: {
  value: string;
  onSearch(words: string): void;
}): ReactElement {
  const [typed, setTyped] = useState({ over: value, text: value });
  // Back and Clear change the search from outside.
  if (typed.over !== value) setTyped({ over: value, text: value });

  return (
    <form
      role="search"
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(typed.text.trim());
      }}
    >
      <TextField
        label="Search your photos"
        type="search"
        placeholder="A name, place or year"
        maxLength={MAX_SEARCH_LENGTH}
        className="grow"
        value={typed.text}
        onChange={({ target }) => {
          setTyped({ over: value, text: target.value });
          if (value && !target.value) onSearch("");
        }}
      />
      <Button type="submit" variant="secondary" className="px-3">
        <SearchIcon /> Search
      </Button>
    </form>
  );
}
