"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { AmountRow } from "@/components/cart/totals-list";
import { TextAreaField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, Modal } from "@/components/ui/modal";
import { PictureField } from "@/components/ui/picture-field";
import { api } from "@/lib/client/api/api";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import { usePrices } from "@/lib/client/cart/price-queries";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { useCancellableUpload } from "@/lib/client/upload/use-cancellable-upload";
import { toCents, toDollars } from "@/lib/domain/money/money";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import type { Restoration } from "@/lib/domain/replies/photos";
import { handOffSchema } from "@/lib/domain/schemas/studio";
import { MAX_NOTE_LENGTH } from "@/lib/domain/photos/uploads";
import { SpotMarker } from "./spot-marker";

interface ArtistModalProps {
  photo: Restoration;
  credit: number;
  onClose(): void;
}

export function ArtistModal({ photo, credit, onClose }: ArtistModalProps): ReactElement {
  const router = useRouter();
  const queryClient = useQueryClient();

  const [spots, setSpots] = useState<[number, number][]>([]);
  const [reference, setReference] = useState<File>();
  const { processingTime } = MODE_PLANS.human;
  const priceCents = usePrices().restorations.human;
  const upload = useCancellableUpload();
  const form = useApiForm({
    schema: handOffSchema,
    failure: "We could not hand this photo to an artist",
    async submit(values) {
      async function handOver(referenceUploadId?: string): Promise<void> {
        const body = { ...values, spots, referenceUploadId };
        const job = await api("POST /studio/{id}/artist", { id: photo.id, body });
        router.push(`/processing/${job.id}`);
        void queryClient.invalidateQueries({ queryKey: PHOTOS_KEY });
      }
      if (!reference) return handOver();
      if (!(await upload.send(reference, handOver)))
        throw new Error("We stopped sending, and nothing has gone to an artist.");
    },
  });
  const isPastCancelling = form.isSubmitting && upload.phase !== "sending";

  return (
    <Modal
      title="Hand to an Artist"
      hasUnsavedWork={spots.length > 0 && !isPastCancelling}
      isSelfSaving={isPastCancelling}
      onAsk={upload.cancel}
      onClose={() => isPastCancelling || onClose()}
    >
      <p>
        An artist starts again from your original and sends a proof in {processingTime}. You pay
        only after you have seen it, and the AI versions stay as they are.
      </p>
      <dl className="space-y-1">
        {credit > 0 && (
          <>
            <AmountRow label={MODE_PLANS.human.name} amount={toDollars(priceCents)} />
            <AmountRow label="Credit for your AI restoration" amount={-credit} />
          </>
        )}
        <AmountRow
          label="To pay after the proof"
          amount={toDollars(Math.max(0, priceCents - toCents(credit)))}
          isTotal
        />
      </dl>
      <Form
        form={form}
        submitLabel="Send to an Artist"
        otherActions={<CancelButton disabled={isPastCancelling} />}
      >
        <TextAreaField
          label="What should the artist look at?"
          hint={`Optional, up to ${MAX_NOTE_LENGTH} characters.`}
          {...form.field("note")}
        />
        <SpotMarker photo={photo} spots={spots} onChange={setSpots} />
        <PictureField
          label="Another photo of the same person (optional)"
          accept="image/*"
          onChoose={setReference}
        />
        {upload.phase === "sending" && <p role="status">Sending: {upload.percent}%</p>}
      </Form>
    </Modal>
  );
}
