import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { SharedAlbumView } from "@/components/albums/shared/shared-album-view";
import { sharedAlbumPath } from "@/lib/domain/albums/sharing";
import { albumMetadata, loadAlbum } from "../load-album";

type Props = PageProps<"/share/album/[token]/[id]">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return albumMetadata((await params).token);
}

export default async function SharedPhotoPage({ params }: Props): Promise<ReactElement> {
  const { token, id } = await params;
  const album = await loadAlbum(token);
  if (!album) notFound();
  if (!album.photos.some((photo) => photo.id === id)) redirect(sharedAlbumPath(token));
  return <SharedAlbumView token={token} album={album} />;
}
