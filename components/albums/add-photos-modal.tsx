"use client";

import { type ReactElement, useState } from "react";
import { SearchBox } from "@/components/history/search-box";
import { Button } from "@/components/ui/button";
import { type Closable, Modal, ModalActions } from "@/components/ui/modal";
import { CoverBadge } from "@/components/studio/generated-badge";
import { ModalFoot } from "@/components/ui/modal-foot";
import { Notice } from "@/components/ui/notice";
import { Pager } from "@/components/ui/pager";
import { QueryView } from "@/components/ui/query-view";
import { Thumbnail } from "@/components/ui/thumbnail";
import { BareTickBox } from "@/components/ui/tick-box";
import { nameOf, thumbnailsOf } from "@/lib/client/albums/album-pictures";
import { useAlbumChange } from "@/lib/client/albums/album-queries";
import { api } from "@/lib/client/api/api";
import { useHistoryPage } from "@/lib/client/photos/photo-queries";
import { historyQueryOf } from "@/lib/domain/albums/history-view";
import { toggled } from "@/lib/domain/lists";
import { countOf } from "@/lib/domain/plural";
import type { Album } from "@/lib/domain/replies/albums";

export function AddPhotosModal({ album, onClose }: Closable<{ album: Album }>): ReactElement {
  const [view, setView] = useState<Partial<Record<string, string>>>({});
  const [photoIds, setPhotoIds] = useState<string[]>([]);
  const history = useHistoryPage(historyQueryOf((name) => view[name]));
  const adding = useAlbumChange(() =>
    api("POST /albums/{id}/photos", { id: album.id, body: { photoIds } }),
  );
  const present = new Set(album.photos.map(({ id }) => id));

  function tickAll(): void {
    const shown = (history.data?.data ?? []).map(({ id }) => id).filter((id) => !present.has(id));
    setPhotoIds([...new Set([...photoIds, ...shown])]);
  }

  return (
    <Modal
      title="Add Photos"
      onClose={onClose}
      hasUnsavedWork={photoIds.length > 0}
      className="max-w-3xl"
    >
      <SearchBox value={view.search ?? ""} onSearch={(search) => setView({ search })} />
      <QueryView query={history} errorTitle="We Could Not Load Your Photos">
        {({ data: photos, page, totalPages }) => (
          <>
            {photos.length === 0 && (
              <p>{view.search ? "No photo matches." : "You have no photos yet."}</p>
            )}
            <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 md:grid-cols-4">
              {photos.map((photo) => (
                <li key={photo.id}>
                  <label className="card has-checked:border-brand flex h-full cursor-pointer flex-col gap-2 border-2 p-2 has-disabled:cursor-default sm:p-2">
                    <Thumbnail sources={thumbnailsOf(photo)} alt="" className="aspect-4/3" />
                    <span className="empty:hidden">
                      <CoverBadge photo={photo} />
                    </span>
                    <span className="flex items-center gap-2 text-sm">
                      <BareTickBox
                        disabled={present.has(photo.id)}
                        checked={present.has(photo.id) || photoIds.includes(photo.id)}
                        onTick={() => setPhotoIds(toggled(photoIds, photo.id))}
                      />
                      <span className="line-clamp-2 wrap-anywhere">{nameOf(photo)}</span>
                    </span>
                  </label>
                </li>
              ))}
            </ul>
            <Pager
              label="Pages"
              current={page}
              total={totalPages}
              onChange={(next) => setView({ ...view, page: String(next) })}
            />
          </>
        )}
      </QueryView>
      <ModalFoot>
        {adding.error && <Notice tone="bad">{adding.error.message}</Notice>}
        <ModalActions>
          <Button variant="quiet" className="mr-auto px-3" onClick={tickAll}>
            Tick All
          </Button>
          <Button
            isBusy={adding.isPending}
            onClick={() => adding.mutate(undefined, { onSuccess: onClose })}
          >
            {photoIds.length > 0 ? `Add ${countOf(photoIds.length, "Photo")}` : "Add"}
          </Button>
        </ModalActions>
      </ModalFoot>
    </Modal>
  );
}
