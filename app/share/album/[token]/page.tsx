import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { SharedAlbumView } from "@/components/albums/shared/shared-album-view";
import { albumMetadata, loadAlbum } from "./load-album";

type Props = PageProps<"/share/album/[token]">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return albumMetadata((await params).token);
}

export default async function SharedAlbumPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  const album = await loadAlbum(token);
  if (!album) notFound();
  return <SharedAlbumView token={token} album={album} />;
}
