import type { Restoration } from "@/lib/domain/replies/photos";
import { defaultOption, OPTION_DETAILS, type ResultOption } from "@/lib/domain/results/options";
import type { OriginalQuery, ResultQuery } from "@/lib/domain/schemas/photos";
import { apiUrl } from "./api";

type Picture = Pick<Restoration, "id" | "version" | "isPaid">;

export function originalUrl(id: string, query: Partial<OriginalQuery>): string {
  return apiUrl("GET /photos/original/{id}", { id, query });
}

/** The server ignores `state`. It changes the address when the picture does, so the page reloads it. */
export function withState(url: string, { version, isPaid }: Picture): string {
  return `${url}&state=${version}${isPaid ? "p" : "u"}`;
}

export function resultUrl(
  photo: Picture,
  option: ResultOption,
  choice: Partial<ResultQuery>,
): string {
  const query = { option, ...choice };
  return withState(apiUrl("GET /photos/preview/{id}", { id: photo.id, query }), photo);
}

/** The thumbnails that stand for a photo, best first. */
export function coverUrls(photo: Restoration): string[] {
  const original = originalUrl(photo.id, { size: "thumb" });
  // The other options all look alike at this size.
  const option = OPTION_DETAILS[photo.chosenOption].isExtra
    ? photo.chosenOption
    : defaultOption(photo.mode, "cover");
  return photo.version > 0 ? [resultUrl(photo, option, { size: "thumb" }), original] : [original];
}
