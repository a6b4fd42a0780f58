import { ImagesIcon } from "lucide-react";
import type { ReactElement } from "react";
import { StartLink } from "@/components/layout/start-link";
import { MessageView } from "@/components/ui/page-states";
import type { SharedAlbum } from "@/lib/domain/replies/albums";
import { AlbumSlideshow } from "./album-slideshow";

export function SharedAlbumView({
  token,
  album,
}: {
  token: string;
  album: SharedAlbum;
}): ReactElement {
  const heading = (
    <div>
      <h1 dir="auto" className="text-2xl lg:text-3xl">
        {album.title}
      </h1>
      <p className="text-muted">
        <bdi>{album.sharedBy || "Someone"}</bdi> shared this album with you.
      </p>
    </div>
  );
  return (
    <div className="wrap-anywhere">
      {album.photos.length > 0 ? (
        <AlbumSlideshow token={token} album={album} heading={heading} />
      ) : (
        <>
          {heading}
          <MessageView isSection icon={<ImagesIcon />} title="No Photos Here Yet">
            Please look again in a while.
          </MessageView>
        </>
      )}
      <p className="border-line mt-8 border-t pt-6 text-center">
        <StartLink variant="secondary">Restore a Photo of Your Own</StartLink>
      </p>
    </div>
  );
}
