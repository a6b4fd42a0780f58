"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import type { DefaultValues, FieldValues } from "react-hook-form";
import { z } from "zod";
import { Form } from "@/components/ui/form";
import { CancelButton, Modal } from "@/components/ui/modal";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Thumbnail } from "@/components/ui/thumbnail";
import { nameOf } from "@/lib/client/albums/album-pictures";
import { coverUrls } from "@/lib/client/api/picture-urls";
import { type ApiForm, useApiForm } from "@/lib/client/api/use-api-form";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import { sendInParts, type SendPart } from "@/lib/client/selection/send-in-parts";
import { toast } from "@/lib/client/ui/toast";
import { idsOf } from "@/lib/domain/lists";
import { countOf } from "@/lib/domain/plural";
import type { ManyOutcome } from "@/lib/domain/replies/many";
import type { Restoration } from "@/lib/domain/replies/photos";
import { reasonsIn } from "@/lib/domain/selection/selection";
import { Refusals } from "./refusals";

/** The schema of a dialog that only asks whether to go on. */
export const NO_FIELDS = z.object({});
const MOST_SHOWN = 4;

/** What every dialog for many photos is given. */
export interface ManyProps {
  photos: Restoration[];
  /** Returns true if it leaves the page, which then need not be read again. */
  onDone?(ids: string[]): boolean | void;
  onClose(): void;
}

interface ManyDialogProps<Input extends FieldValues, Output> extends ManyProps {
  title: string;
  submitLabel: string;
  /** As in "3 photos deleted". */
  doneWord: string;
  isDanger?: boolean;
  schema: z.ZodType<Output, Input>;
  defaultValues?: DefaultValues<Input>;
  /** Gives the request for one part of the photos. It may first do what they all need, or refuse. */
  prepare(values: Output): SendPart | Promise<SendPart>;
  children(form: ApiForm<Input>): ReactNode;
}

function FirstPhotos({ photos }: { photos: Restoration[] }): ReactElement {
  return (
    <div className="flex items-center gap-1.5">
      {photos.slice(0, MOST_SHOWN).map((photo) => (
        <Thumbnail key={photo.id} sources={coverUrls(photo)} alt={nameOf(photo)} className="w-12" />
      ))}
      {photos.length > MOST_SHOWN && (
        <span className="text-muted text-sm leading-tight font-semibold">
          and {photos.length - MOST_SHOWN} more
        </span>
      )}
    </div>
  );
}

/** Asks, shows the progress, and then says what became of each photo. */
export function ManyDialog<Input extends FieldValues, Output extends FieldValues>(
  props: ManyDialogProps<Input, Output>,
): ReactElement {
  const { photos, doneWord, onClose } = props;
  const queryClient = useQueryClient();
  const [sentCount, setSentCount] = useState(0);
  const [outcome, setOutcome] = useState<ManyOutcome>();

  function refresh(): Promise<void> {
    queryClient.removeQueries({ queryKey: PHOTOS_KEY, type: "inactive" });
    return queryClient.invalidateQueries();
  }

  const form = useApiForm({
    schema: props.schema,
    defaultValues: props.defaultValues,
    failure: "That did not work. Please try again.",
    async submit(values) {
      const send = await props.prepare(values);
      const answer = await sendInParts(idsOf(photos), send, setSentCount).catch((error) => {
        void refresh();
        throw error;
      });
      if (answer.done.length === 0) {
        void refresh();
        // The form stays, with what she has typed.
        throw new Error(["Nothing was changed.", ...reasonsIn(answer)].join(" "));
      }
      const isLeaving = props.onDone?.(answer.done);
      if (!isLeaving) await refresh();
      if (answer.refused.length > 0) return setOutcome(answer);
      toast.success(`${countOf(answer.done.length, "photo")} ${doneWord}.`);
      if (!isLeaving) onClose();
    },
  });

  if (outcome)
    return <Refusals photos={photos} outcome={outcome} doneWord={doneWord} onClose={onClose} />;
  const { isSubmitting } = form;
  return (
    // It stays while the work goes on, or she would not learn what was refused.
    <Modal
      title={props.title}
      isSelfSaving={isSubmitting}
      onClose={() => isSubmitting || onClose()}
    >
      <FirstPhotos photos={photos} />
      <Form
        form={form}
        submitLabel={props.submitLabel}
        submitVariant={props.isDanger ? "danger" : "primary"}
        otherActions={<CancelButton disabled={isSubmitting} />}
      >
        {props.children(form)}
        {isSubmitting && sentCount > 0 && (
          <ProgressBar
            label="Photos done"
            percent={Math.round((100 * sentCount) / photos.length)}
          />
        )}
      </Form>
    </Modal>
  );
}
