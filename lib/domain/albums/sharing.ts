export const SUGGESTION_KINDS = ["name", "story"] as const;
export type SuggestionKind = (typeof SUGGESTION_KINDS)[number];

/** Stands in for the owner's file name wherever a relative would see one. */
export const SHARED_PHOTO_NAME = "Family photo";

export function sharedAlbumPath(token: string, photoId?: string): string {
  return `/share/album/${token}${photoId ? `/${photoId}` : ""}`;
}
