// What is on screen is in the address, so that a reload or Back returns to it.
import type { Restoration } from "@/lib/domain/replies/photos";

function addressWith(name: "photo" | "view", value: string): string {
  const query = new URLSearchParams(location.search);
  query.delete("photo");
  query.delete("view");
  query.set(name, value);
  return `?${query}`;
}

/** In place of the photo on screen, so that Back does not page through them all. */
export function showPhoto({ id }: Restoration): void {
  history.replaceState(null, "", addressWith("photo", id));
}

/** From the grid, to which Back returns. */
export function openPhoto({ id }: Restoration): void {
  history.pushState(null, "", addressWith("photo", id));
  scrollTo(0, 0);
}

export function openGrid(): void {
  history.pushState(null, "", addressWith("view", "all"));
  scrollTo(0, 0);
}

export function asksForGrid(query: URLSearchParams, opensOnGrid: boolean): boolean {
  return !query.has("photo") && (opensOnGrid || query.get("view") === "all");
}
