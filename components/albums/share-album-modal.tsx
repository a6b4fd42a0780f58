"use client";

import { CopyIcon, SendIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { type Closable, Modal, ModalActions } from "@/components/ui/modal";
import { ModalFoot } from "@/components/ui/modal-foot";
import { Notice } from "@/components/ui/notice";
import { isOnShow } from "@/lib/client/albums/album-pictures";
import { albumKey, useAlbumChange, useShowAtOnce } from "@/lib/client/albums/album-queries";
import { hasShareSheet, sendLink } from "@/lib/client/albums/send-link";
import { api } from "@/lib/client/api/api";
import { showError } from "@/lib/client/ui/toast";
import { countOf } from "@/lib/domain/plural";
import type { Album } from "@/lib/domain/replies/albums";
import type { AlbumChange } from "@/lib/domain/schemas/albums";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { Tick } from "./tick";

const PERMISSIONS = [
  {
    name: "allowsDownloads",
    label: "Let them download the photos",
    hint: "At full size, with your details inside.",
  },
  {
    name: "allowsSuggestions",
    label: "Let them suggest names and stories",
    hint: "You accept or dismiss each one.",
  },
  {
    name: "showsCover",
    label: "Show the cover in the link's preview",
    hint: "Messaging apps then keep a small copy of it, with the album's name and yours.",
  },
] as const;

export function ShareAlbumModal({ album, onClose }: Closable<{ album: Album }>): ReactElement {
  const { id, title, url, photos } = album;
  const canSend = hasShareSheet();
  const [isRevoking, setIsRevoking] = useState(false);
  const [sharedBy, setSharedBy] = useState(album.sharedBy);
  const showAtOnce = useShowAtOnce<Album>(albumKey(id));
  const saving = useAlbumChange(
    (body: AlbumChange) => api("PATCH /albums/{id}", { id, body }),
    showError,
  );
  const sharing = useAlbumChange(() => api("PUT /albums/{id}/link", { id }));
  const revoking = useAlbumChange(() => api("DELETE /albums/{id}/link", { id }));
  const unpaid = photos.filter((photo) => !isOnShow(photo)).length;

  function save(change: AlbumChange): void {
    showAtOnce((shown) => ({ ...shown, ...change }));
    saving.mutate(change);
  }

  function saveName(): void {
    if (sharedBy !== album.sharedBy) save({ sharedBy });
  }

  function close(): void {
    saveName();
    onClose();
  }

  return (
    <Modal title="Share This Album" isSelfSaving onClose={close}>
      <p>
        Anyone with the link sees a slideshow of its paid photos, with their originals, details and
        backs, and can buy their own prints. They see nothing else of yours, and search engines are
        told not to list it.
      </p>
      {unpaid > 0 && (
        <Notice tone="warn">{countOf(unpaid, "photo")} will stay hidden until paid for.</Notice>
      )}
      <TextField
        label="Shared by"
        hint="The name that your family will see. You can leave it empty."
        maxLength={100}
        value={sharedBy}
        onChange={({ target }) => setSharedBy(target.value)}
        onBlur={saveName}
      />
      <div className="space-y-2">
        {PERMISSIONS.map(({ name, ...words }) => (
          <Tick
            key={name}
            {...words}
            isChecked={album[name]}
            onChange={(isChecked) => save({ [name]: isChecked })}
          />
        ))}
      </div>
      <ModalFoot>
        {url && (
          <TextField label="Link" readOnly value={url} onFocus={({ target }) => target.select()} />
        )}
        {!url && revoking.isSuccess && (
          <Notice tone="good">The link is off. A new one will have a different address.</Notice>
        )}
        {sharing.error && <Notice tone="bad">{sharing.error.message}</Notice>}
        <ModalActions>
          {url && (
            <Button variant="secondary" onClick={() => setIsRevoking(true)}>
              Turn Off Link
            </Button>
          )}
          {url ? (
            <Button onClick={() => sendLink({ title, url })}>
              {canSend ? <SendIcon /> : <CopyIcon />} {canSend ? "Send Link" : "Copy Link"}
            </Button>
          ) : (
            <Button runs={sharing}>Create Link</Button>
          )}
        </ModalActions>
      </ModalFoot>
      {isRevoking && (
        <ConfirmModal
          title="Turn Off the Link?"
          confirmLabel="Turn Off"
          onConfirm={revoking.mutateAsync}
          onClose={() => setIsRevoking(false)}
        >
          Nobody will be able to open it again. Prints that your family has paid for are still made,
          and any others leave their carts.
        </ConfirmModal>
      )}
    </Modal>
  );
}
