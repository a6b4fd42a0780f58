import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AlbumScreen } from "@/components/albums/album-screen";
import { WhenReady } from "@/components/ui/when-ready";
import { requireUser } from "@/lib/http/page-guards";
import { getAlbum } from "@/lib/use-cases/albums/get-albums";

export const metadata: Metadata = { title: "Album" };

export default async function AlbumPage({
  params,
}: PageProps<"/albums/[id]">): Promise<ReactElement> {
  const { id } = await params;
  // After a failure the browser asks again, and shows the error if it lasts.
  const sent = await getAlbum(await requireUser(), id).catch(() => undefined);

  return (
    <WhenReady>
      <AlbumScreen id={id} sent={sent} />
    </WhenReady>
  );
}
