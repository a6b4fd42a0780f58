"use client";

import { useQueryClient } from "@tanstack/react-query";
import { ImagesIcon, PlusIcon, Share2Icon } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { Button, ButtonLink, SmallButton, SmallButtonLink } from "@/components/ui/button";
import { MessageView, PageHeading } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { TextLink } from "@/components/ui/text-link";
import { useAlbum } from "@/lib/client/albums/album-queries";
import { api, unlessGone } from "@/lib/client/api/api";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import type { FaceToName } from "@/lib/domain/albums/faces";
import { countOf } from "@/lib/domain/plural";
import type { Album } from "@/lib/domain/replies/albums";
import { AlbumPhotos } from "./album-photos";
import {
  AddPhotosModal,
  AlbumNameModal,
  ConfirmModal,
  NameFacesModal,
  ShareAlbumModal,
} from "./dialogs";
import { FaceInvitation } from "./faces/face-invitation";
import { SuggestionList } from "./suggestion-list";

function AlbumView({ album }: { album: Album }): ReactElement {
  const router = useRouter();
  const queryClient = useQueryClient();
  const [dialog, setDialog] = useState<"add" | "share" | "rename" | "delete" | null>(null);
  const [isArranging, setIsArranging] = useState(false);
  const [face, setFace] = useState<FaceToName | null>(null);
  const close = (): void => setDialog(null);
  const { id, title, url, photos } = album;
  const isEmpty = photos.length === 0;

  async function deleteAlbum(): Promise<void> {
    await api("DELETE /albums/{id}", { id }).catch(unlessGone);
    queryClient.removeQueries({ queryKey: PHOTOS_KEY, type: "inactive" });
    router.replace("/albums");
  }

  return (
    <div className="space-y-5">
      <div className="wrap-anywhere">
        <PageHeading title={title}>
          {countOf(photos.length, "photo")} ·{" "}
          {url ? (
            <>
              Shared with everyone who has the link.{" "}
              <TextLink href={new URL(url).pathname}>See the slideshow</TextLink>
            </>
          ) : (
            "Only you can see it"
          )}
        </PageHeading>
      </div>
      <div className="flex flex-wrap gap-2">
        <Button variant={isEmpty ? "secondary" : "primary"} onClick={() => setDialog("share")}>
          <Share2Icon /> Share
        </Button>
        <Button variant={isEmpty ? "primary" : "secondary"} onClick={() => setDialog("add")}>
          <PlusIcon /> Add Photos
        </Button>
        {!isEmpty && (
          <Button variant="secondary" onClick={() => setIsArranging(!isArranging)}>
            {isArranging ? "Done" : "Arrange"}
          </Button>
        )}
        <Button variant="secondary" onClick={() => setDialog("rename")}>
          Rename
        </Button>
      </div>
      <SuggestionList album={album} />
      {!isArranging && <FaceInvitation album={album} onName={setFace} />}
      {isEmpty && (
        <MessageView isSection icon={<ImagesIcon />} title="This Album Is Empty">
          Press Add Photos to choose from your restorations.
        </MessageView>
      )}
      <AlbumPhotos album={album} isArranging={isArranging} onName={setFace} />
      <div className="border-line flex flex-wrap justify-between gap-2 border-t pt-4">
        <SmallButtonLink href="/albums">All Albums</SmallButtonLink>
        <SmallButton variant="quiet" onClick={() => setDialog("delete")}>
          Delete Album
        </SmallButton>
      </div>

      {face && <NameFacesModal album={album} first={face} onClose={() => setFace(null)} />}
      {dialog === "add" && <AddPhotosModal album={album} onClose={close} />}
      {dialog === "share" && <ShareAlbumModal album={album} onClose={close} />}
      {dialog === "rename" && <AlbumNameModal album={album} onClose={close} />}
      {dialog === "delete" && (
        <ConfirmModal
          title="Delete This Album?"
          confirmLabel="Delete Album"
          onConfirm={deleteAlbum}
          onClose={close}
        >
          Its photos and their details stay in your History.
          {url &&
            " Its link stops working, and prints that your family has not paid for leave their carts."}
        </ConfirmModal>
      )}
    </div>
  );
}

export function AlbumScreen({ id, sent }: { id: string; sent?: Album }): ReactElement {
  return (
    <QueryView
      query={useAlbum(id, sent)}
      errorTitle="We Could Not Open This Album"
      wayOut={<ButtonLink href="/albums">See My Albums</ButtonLink>}
    >
      {(album) => <AlbumView album={album} />}
    </QueryView>
  );
}
