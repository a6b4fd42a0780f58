import { useSearchParams } from "next/navigation";

export interface UrlFilters {
  query: URLSearchParams;
  get(name: string): string;
  /** An empty value removes the filter. Any change but a new page goes back to the first one. */
  set(name: string, value: string): void;
  clear(): void;
}

/** Filters live in the address, so that a view can be reloaded, bookmarked and passed on. */
export function useUrlFilters(): UrlFilters {
  const current = useSearchParams();
  return {
    query: current,
    get: (name) => current.get(name) ?? "",
    set(name, value) {
      const next = new URLSearchParams(location.search);
      next.delete("page");
      if (value) next.set(name, value);
      else next.delete(name);
      history.pushState(null, "", `${location.pathname}${next.size > 0 ? `?${next}` : ""}`);
    },
    clear: () => history.pushState(null, "", location.pathname),
  };
}
