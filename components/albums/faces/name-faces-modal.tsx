"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type MouseEvent, type ReactElement, useState } from "react";
import { CoverBadge } from "@/components/studio/generated-badge";
import { Button, SmallButton } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { type Closable, Modal } from "@/components/ui/modal";
import { Thumbnail } from "@/components/ui/thumbnail";
import { saveCaption } from "@/lib/client/albums/save-caption";
import { coverUrls } from "@/lib/client/api/picture-urls";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { refreshPhotos } from "@/lib/client/photos/photo-queries";
import { toast } from "@/lib/client/ui/toast";
import type { Caption } from "@/lib/domain/albums/caption";
import { facesToName, type FaceToName } from "@/lib/domain/albums/faces";
import { mostNamedFirst } from "@/lib/domain/albums/people";
import type { Album } from "@/lib/domain/replies/albums";
import { faceNameSchema } from "@/lib/domain/schemas/albums";
import { FacePicture } from "./face-picture";
import { FaceRow } from "./face-row";

const NAMES_OFFERED = 6;

type NameFacesModalProps = Closable<{ album: Album; first: FaceToName }>;

/** Asks about one face of a photo at a time, and saves each name as it is given. */
export function NameFacesModal({ album, first, onClose }: NameFacesModalProps): ReactElement {
  const queryClient = useQueryClient();
  // As it was when the dialog opened, so its caption has none of `names`.
  const { photo } = first;
  const faces = facesToName(photo);
  const [current, setCurrent] = useState(faces.findIndex(({ number }) => number === first.number));
  const [names, setNames] = useState(faces.map(() => ""));
  const [asked, setAsked] = useState<number[]>([]);
  const offered = mostNamedFirst(album.photos.flatMap(({ caption }) => caption.people))
    .filter((name) => !names.includes(name))
    .slice(0, NAMES_OFFERED);

  const captionWith = (given: string[]): Caption => ({
    ...photo.caption,
    people: [...photo.caption.people, ...given.filter(Boolean)],
  });

  const form = useApiForm({
    schema: faceNameSchema,
    async submit({ name }) {
      const given = names.map((old, index) => (index === current ? name : old));
      await saveCaption(photo.id, captionWith(names), captionWith(given));
      setNames(given);
      await refreshPhotos(queryClient);
      goOn(given);
    },
    failure: "The name could not be saved",
  });

  function goOn(given: string[]): void {
    const done = [...asked, current];
    const next = faces.findIndex((_, index) => !done.includes(index));
    if (next === -1) {
      if (given.some(Boolean)) toast.success("Saved in the photo's details.");
      return onClose();
    }
    form.set("name", "");
    setAsked(done);
    setCurrent(next);
  }

  function pick(name: string, event: MouseEvent): void {
    // The second tap of a double tap would name the next face.
    if (event.detail > 1 || form.isSubmitting) return;
    form.set("name", name);
    form.onSubmit(event);
  }

  return (
    <Modal title="Who Is This?" onClose={onClose}>
      <div className="flex gap-3">
        <FacePicture face={faces[current]} alt="The face to name" className="size-32" />
        <Thumbnail sources={coverUrls(photo)} alt="The photo" className="aspect-auto h-32 grow" />
      </div>
      <p className="-mt-2 text-right empty:hidden">
        <CoverBadge photo={photo} />
      </p>
      <p role="status" className="sr-only">
        Face {current + 1} of {faces.length}, from the left
      </p>
      {faces.length > 1 && (
        <FaceRow
          {...{ faces, names, current }}
          onChoose={(index) => form.isSubmitting || setCurrent(index)}
        />
      )}
      {photo.caption.people.length > 0 && (
        <p className="text-muted wrap-anywhere">
          Already named here: <bdi>{photo.caption.people.join(", ")}</bdi>
        </p>
      )}
      {offered.length > 0 && (
        <div role="group" aria-label="People in this album" className="flex flex-wrap gap-2">
          <p className="w-full">Tap a name, or type another below.</p>
          {offered.map((name) => (
            <SmallButton
              key={name}
              className="rounded-full text-base wrap-anywhere"
              onClick={(event) => pick(name, event)}
            >
              {name}
            </SmallButton>
          ))}
        </div>
      )}
      <Form
        form={form}
        submitLabel="Save Name"
        otherActions={
          <Button
            variant="secondary"
            onClick={({ detail }) => detail < 2 && !form.isSubmitting && goOn(names)}
          >
            Skip
          </Button>
        }
      >
        <TextField label="Name" autoComplete="off" autoCapitalize="words" {...form.field("name")} />
      </Form>
    </Modal>
  );
}
