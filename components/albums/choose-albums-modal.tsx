"use client";

import type { ReactElement } from "react";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { QueryView } from "@/components/ui/query-view";
import {
  albumsKey,
  useAlbumChange,
  useAlbums,
  useShowAtOnce,
} from "@/lib/client/albums/album-queries";
import { api, unlessGone } from "@/lib/client/api/api";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { showError } from "@/lib/client/ui/toast";
import type { AlbumSummary } from "@/lib/domain/replies/albums";
import { albumTitleSchema } from "@/lib/domain/schemas/albums";
import { Tick } from "./tick";

interface Choice {
  id: string;
  hasPhoto: boolean;
}

export function ChooseAlbumsModal({
  photoId,
  onClose,
}: Closable<{ photoId: string }>): ReactElement {
  const albums = useAlbums(photoId);
  const showAtOnce = useShowAtOnce<AlbumSummary[]>(albumsKey(photoId));
  const change = useAlbumChange(
    ({ id, hasPhoto }: Choice) =>
      hasPhoto
        ? api("POST /albums/{id}/photos", { id, body: { photoIds: [photoId] } })
        : api("DELETE /albums/{id}/photos/{photoId}", { id, photoId }).catch(unlessGone),
    showError,
  );
  const form = useApiForm({
    schema: albumTitleSchema,
    async submit(body) {
      const { id } = await api("POST /albums", { body });
      form.set("title", "");
      await change.mutateAsync({ id, hasPhoto: true });
    },
    failure: "The album could not be made",
  });

  function choose(choice: Choice): void {
    showAtOnce((list) =>
      list.map((album) => (album.id === choice.id ? { ...album, ...choice } : album)),
    );
    change.mutate(choice);
  }

  return (
    <Modal title="Albums for This Photo" onClose={onClose}>
      <QueryView query={albums} errorTitle="We Could Not Load Your Albums">
        {(list) => (
          <div>
            {list.length === 0 && (
              <p className="text-muted">You have no albums yet. Name your first one below.</p>
            )}
            {list.map(({ id, title, isShared, hasPhoto }) => (
              <Tick
                key={id}
                label={title}
                hint={isShared ? "Shared by link" : undefined}
                isChecked={hasPhoto}
                onChange={(isChecked) => choose({ id, hasPhoto: isChecked })}
              />
            ))}
          </div>
        )}
      </QueryView>
      <Form
        form={form}
        submitLabel="Add to a New Album"
        otherActions={<CancelButton>Done</CancelButton>}
      >
        <TextField label="Name of a new album" {...form.field("title")} />
      </Form>
    </Modal>
  );
}
