"use client";

import { useQueryClient } from "@tanstack/react-query";
import { Trash2Icon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ConfirmModal } from "@/components/albums/dialogs";
import { IconButton } from "@/components/ui/button";
import { nameOf } from "@/lib/client/albums/album-pictures";
import { api, unlessGone } from "@/lib/client/api/api";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import type { HistoryPhoto } from "@/lib/domain/replies/photos";

function SharingWarning({ albums, hasLink }: HistoryPhoto["sharing"]): ReactElement | null {
  if (albums.length === 0 && !hasLink) return null;
  const names = new Intl.ListFormat("en").format(albums.map((title) => `"${title}"`));
  return (
    <strong className="mt-3 block wrap-anywhere">
      You have shared this photo.
      {albums.length > 0 &&
        ` Your family will no longer see it in ${names}, and any prints of it will leave their carts.`}
      {hasLink && " Its link will stop working."}
    </strong>
  );
}

export function DeletePhoto({ photo }: { photo: HistoryPhoto }): ReactElement {
  const queryClient = useQueryClient();
  const [isAsking, setIsAsking] = useState(false);

  async function deletePhoto(): Promise<void> {
    await api("DELETE /photos/restore/{id}", { id: photo.id }).catch(unlessGone);
    queryClient.removeQueries({ queryKey: PHOTOS_KEY, type: "inactive" });
    await queryClient.invalidateQueries();
  }

  return (
    <>
      <IconButton
        label="Delete"
        title="Delete"
        className="text-muted ml-auto text-base"
        disabled={photo.status === "processing"}
        onClick={() => setIsAsking(true)}
      >
        <Trash2Icon />
      </IconButton>
      {isAsking && (
        <ConfirmModal
          title="Delete Restoration"
          confirmLabel="Delete"
          onConfirm={deletePhoto}
          onClose={() => setIsAsking(false)}
        >
          {photo.aiPhoto
            ? `This removes the artist's work on "${nameOf(photo)}" for good. The AI version stays.`
            : `This removes "${nameOf(photo)}" and every restored version of it for good.`}
          {photo.isPaid && " You have paid for it, so download it first if you want to keep it."}
          <SharingWarning {...photo.sharing} />
        </ConfirmModal>
      )}
    </>
  );
}
