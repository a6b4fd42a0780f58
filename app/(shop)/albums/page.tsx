import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AlbumList } from "@/components/albums/album-list";
import { PageHeading } from "@/components/ui/page-states";
import { WhenReady } from "@/components/ui/when-ready";
import { requireUser } from "@/lib/http/page-guards";
import { listAlbums } from "@/lib/use-cases/albums/get-albums";

export const metadata: Metadata = { title: "Albums" };

export default async function AlbumsPage(): Promise<ReactElement> {
  // After a failure the browser asks again, and shows the error if it lasts.
  const sent = await listAlbums(await requireUser()).catch(() => undefined);

  return (
    <>
      <PageHeading title="Albums">
        Gather your photos, and share them with the family through one link.
      </PageHeading>
      <WhenReady>
        <AlbumList sent={sent} />
      </WhenReady>
    </>
  );
}
