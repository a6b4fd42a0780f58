import { titleOf } from "@/lib/domain/albums/caption";
import type { HistoryPhoto, Restoration } from "@/lib/domain/replies/photos";
import { defaultOption } from "@/lib/domain/results/options";
import { apiUrl } from "@/lib/client/api/api";
import { coverUrls, resultUrl } from "@/lib/client/api/picture-urls";

export function nameOf({ caption, originalFileName }: Restoration): string {
  return titleOf(caption) || originalFileName;
}

/** Until an artist has delivered, the AI result that she started from stands for the photo. */
export function thumbnailsOf(photo: HistoryPhoto): string[] {
  const { aiPhoto, version } = photo;
  const standIn =
    aiPhoto && version === 0
      ? [resultUrl(aiPhoto, defaultOption("ai", "cover"), { size: "thumb" })]
      : [];
  return [...standIn, ...coverUrls(photo)];
}

export function backUrl({ id, backId }: Restoration): string {
  return `${apiUrl("GET /captions/{id}/back", { id })}?state=${backId}`;
}

/** Whether an album's link shows it. */
export function isOnShow({ isPaid, aiPhoto }: HistoryPhoto): boolean {
  return isPaid || aiPhoto?.isPaid === true;
}
