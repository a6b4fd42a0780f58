import { coverOption, type Restoration, type ResultOption } from "@/lib/domain/restorations";
import type { OriginalQuery, ResultQuery } from "@/lib/domain/schemas/photos";

function withQuery(path: string, query: Record<string, string | number | boolean>): string {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return `/api/photos/${path}?${new URLSearchParams(pairs)}`;
}

export function originalUrl(id: string, query: Partial<OriginalQuery>): string {
  return withQuery(`original/${id}`, query);
}

/** The server ignores `state`. It changes the address when the picture does, so the page reloads it. */
export function resultUrl(
  { id, version, isPaid }: Pick<Restoration, "id" | "version" | "isPaid">,
  option: ResultOption,
  query: Partial<ResultQuery>,
): string {
  return withQuery(`preview/${id}`, { option, ...query, state: `${version}${isPaid ? "p" : "u"}` });
}

/** The thumbnails that stand for a photo, best first. */
export function coverUrls(photo: Restoration): string[] {
  const original = originalUrl(photo.id, { size: "thumb" });
  return photo.version > 0
    ? [resultUrl(photo, coverOption(photo.mode), { size: "thumb" }), original]
    : [original];
}
