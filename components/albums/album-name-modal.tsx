"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Modal } from "@/components/ui/modal";
import { api } from "@/lib/client/api/api";
import { refreshPhotos } from "@/lib/client/photos/photo-queries";
import { useApiForm } from "@/lib/client/api/use-api-form";
import type { Album } from "@/lib/domain/replies/albums";
import { albumTitleSchema } from "@/lib/domain/schemas/albums";

interface AlbumNameModalProps {
  /** The one to rename. Without it, a new album is made and opened. */
  album?: Album;
  onClose(): void;
}

export function AlbumNameModal({ album, onClose }: AlbumNameModalProps): ReactElement {
  const router = useRouter();
  const queryClient = useQueryClient();
  const form = useApiForm({
    schema: albumTitleSchema,
    defaultValues: { title: album?.title },
    async submit(body) {
      if (album) await api("PATCH /albums/{id}", { id: album.id, body });
      else router.push(`/albums/${(await api("POST /albums", { body })).id}`);
      await refreshPhotos(queryClient);
      onClose();
    },
    failure: "The album could not be saved",
  });

  return (
    <Modal title={album ? "Rename Album" : "New Album"} onClose={onClose}>
      <Form form={form} submitLabel={album ? "Save Name" : "Create Album"}>
        <TextField label="Album name" required {...form.field("title")} />
      </Form>
    </Modal>
  );
}
