import type { Metadata } from "next";
import { cache } from "react";
import { isShopError } from "@/lib/domain/errors";
import type { SharedAlbum } from "@/lib/domain/replies/albums";
import { getSharedAlbum } from "@/lib/use-cases/albums/shared-album";

/** Null once the link is off. */
export const loadAlbum = cache((token: string): Promise<SharedAlbum | null> =>
  getSharedAlbum(token).catch((error: unknown) => {
    if (isShopError(error) && error.code === "not_found") return null;
    throw error;
  }),
);

/** Messaging services keep what a preview shows, so it names nobody unless the owner allows it. */
export async function albumMetadata(token: string): Promise<Metadata> {
  const album = await loadAlbum(token);
  const shown = album?.showsCover ? album : null;
  const title = shown?.title ?? "A family album";
  const sharer = shown?.sharedBy || "Someone";
  const description = `${sharer} has shared restored family photos with you.`;
  const images = shown?.photos.length ? [`/api/shared-albums/${token}/cover`] : [];
  return {
    title,
    description,
    openGraph: { type: "website", title, description, images },
    twitter: { card: images.length > 0 ? "summary_large_image" : "summary" },
    robots: { index: false, follow: false, noimageindex: true },
    // The address is the secret. With no-referrer, some browsers would also hide the origin of a write.
    referrer: "strict-origin",
  };
}
