"use client";

import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextAreaField, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Modal } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { Thumbnail } from "@/components/ui/thumbnail";
import { api } from "@/lib/client/api/api";
import { useApiForm } from "@/lib/client/api/use-api-form";
import type { SuggestionKind } from "@/lib/domain/albums/sharing";
import type { SharedAlbumPhoto } from "@/lib/domain/replies/albums";
import { suggestionSchema } from "@/lib/domain/schemas/albums";
import { sharedPictureUrl } from "./shared-pictures";

const KINDS: Record<SuggestionKind, string> = { name: "A name", story: "A story" };

interface SuggestModalProps {
  token: string;
  photo: SharedAlbumPhoto;
  onClose(): void;
}

export function SuggestModal({ token, photo, onClose }: SuggestModalProps): ReactElement {
  const [kind, setKind] = useState<SuggestionKind>("name");
  const form = useApiForm({
    schema: suggestionSchema,
    defaultValues: { kind },
    submit: (body) =>
      api("POST /shared-albums/{token}/photos/{id}/suggestions", { token, id: photo.id, body }),
    failure: "Your suggestion could not be sent",
  });

  function changeKind(next: SuggestionKind): void {
    setKind(next);
    form.set("kind", next);
  }

  return (
    <Modal title="Suggest a Name or Story" onClose={onClose}>
      {form.isDone ? (
        <>
          <Notice tone="good">
            Thank you. It will appear here if the album&apos;s owner accepts it.
          </Notice>
          <Button autoFocus onClick={onClose}>
            Back to the Photo
          </Button>
        </>
      ) : (
        <Form form={form} submitLabel="Send Suggestion">
          <Thumbnail
            sources={[sharedPictureUrl(token, photo, "thumb")]}
            alt="The photo"
            isEager
            className="aspect-auto h-40"
          />
          <Segmented label="What you know" choices={KINDS} value={kind} onChange={changeKind} />
          <TextAreaField
            label={kind === "name" ? "Who is in the photo?" : "What do you remember?"}
            hint={kind === "name" ? "Put commas between the names." : undefined}
            rows={kind === "name" ? 2 : 6}
            {...form.field("text")}
          />
          <TextField
            label="Your name"
            hint="Optional. A story is signed with it."
            autoComplete="name"
            {...form.field("author")}
          />
        </Form>
      )}
    </Modal>
  );
}
