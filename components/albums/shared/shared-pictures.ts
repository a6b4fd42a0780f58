import { titleOf } from "@/lib/domain/albums/caption";
import type { SharedAlbumPhoto } from "@/lib/domain/replies/albums";

export function sharedPictureUrl(
  token: string,
  photo: SharedAlbumPhoto,
  picture: "before" | "after" | "thumb" | "back",
): string {
  // The server ignores `state`. It changes the address when the picture does.
  const state = picture === "back" ? photo.backId : photo.version;
  return `/api/shared-albums/${token}/photos/${photo.id}/${picture}?state=${state}`;
}

export function sharedNameOf({ caption }: SharedAlbumPhoto, index: number): string {
  return titleOf(caption) || `Photo ${index + 1}`;
}
