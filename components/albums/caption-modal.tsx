"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { CoverBadge } from "@/components/studio/generated-badge";
import { Form } from "@/components/ui/form";
import { type Closable, Modal } from "@/components/ui/modal";
import { Thumbnail } from "@/components/ui/thumbnail";
import { saveCaption } from "@/lib/client/albums/save-caption";
import { refreshPhotos } from "@/lib/client/photos/photo-queries";
import { coverUrls } from "@/lib/client/api/picture-urls";
import { useApiForm } from "@/lib/client/api/use-api-form";
import type { Restoration } from "@/lib/domain/replies/photos";
import { captionFormSchema } from "@/lib/domain/schemas/albums";
import { BackPicture } from "./back-picture";
import { CaptionFields } from "./caption-fields";

export function CaptionModal({ photo, onClose }: Closable<{ photo: Restoration }>): ReactElement {
  const queryClient = useQueryClient();
  // The photo is refreshed while the form is open, and only what was changed here is sent.
  const [opened] = useState(photo.caption);
  const form = useApiForm({
    schema: captionFormSchema,
    defaultValues: { ...opened, people: opened.people.join(", ") },
    async submit(caption) {
      await saveCaption(photo.id, opened, caption);
      await refreshPhotos(queryClient);
      onClose();
    },
    failure: "The details could not be saved",
  });

  return (
    <Modal title="Who, When and Where" onClose={onClose}>
      <Thumbnail sources={coverUrls(photo)} alt="The photo" isEager className="aspect-auto h-44" />
      <p className="text-center empty:hidden">
        <CoverBadge photo={photo} />
      </p>
      <p className="text-muted">
        Fill in whatever you know. It is saved inside the files that you download, where photo apps
        can read it.
      </p>
      <Form form={form} submitLabel="Save Details">
        <CaptionFields field={form.field} />
        <BackPicture photo={photo} />
      </Form>
    </Modal>
  );
}
