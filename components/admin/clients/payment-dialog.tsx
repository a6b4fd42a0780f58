"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { RestorationThumbnail } from "@/components/admin/parts/cells";
import { Button } from "@/components/ui/button";
import { CancelButton, Modal } from "@/components/ui/modal";
import { ModalFoot } from "@/components/ui/modal-foot";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { BareTickBox } from "@/components/ui/tick-box";
import { useClientCall } from "@/lib/client/admin/client-calls";
import { api } from "@/lib/client/api/api";
import { isForSale } from "@/lib/client/cart/cart-queries";
import { toast } from "@/lib/client/ui/toast";
import { idsOf, toggled } from "@/lib/domain/lists";
import { formatDollars } from "@/lib/domain/money/money";
import { OFFLINE_PAYMENT_LABELS, type OfflineMethod } from "@/lib/domain/orders/orders";
import { countOf } from "@/lib/domain/plural";
import type { BatchDialogProps } from "./batch-dialogs";

export function PaymentDialog({ batch, onClose }: BatchDialogProps): ReactElement {
  const call = useClientCall();
  const { id, pickedIds, handedOverIds } = batch;
  const payable = batch.photos.filter(isForSale);
  const [tickedIds, setTickedIds] = useState(pickedIds);
  const [method, setMethod] = useState<OfflineMethod>("cash");
  // One for the whole dialog, so that a second try after a lost answer records nothing more.
  const [requestId] = useState(() => crypto.randomUUID());
  const photoIds = idsOf(payable).filter((photoId) => tickedIds.includes(photoId));
  const eachOnce = idsOf(
    payable.filter((photo) => !photo.copyOfId && !handedOverIds.includes(photo.id)),
  );
  const isEverything =
    eachOnce.length > 0 && eachOnce.every((photoId) => photoIds.includes(photoId));

  const quote = useQuery({
    queryKey: ["payment-quote", ...photoIds],
    queryFn: () => api("POST /admin/clients/{id}/quote", { id, body: { photoIds } }),
    enabled: photoIds.length > 0,
    gcTime: 0,
  });
  const recording = useMutation({
    mutationFn: () => {
      const body = { photoIds, method, requestId, expectedAmount: quote.data?.amount ?? 0 };
      return call("POST /admin/clients/{id}/payments", { id, body });
    },
    onSuccess() {
      toast.success("The payment is recorded, and the receipt is on its way.");
      onClose();
    },
    onError: () => void quote.refetch(),
  });
  const error = recording.error ?? quote.error;

  return (
    <Modal title="Record a Payment" onClose={onClose} hasUnsavedWork={tickedIds !== pickedIds}>
      <p>
        Tick what the client has paid you for. It unlocks at once.
        {pickedIds.length > 0 && " The photos in her cart are ticked already."}
      </p>
      <Segmented
        label="How she paid"
        choices={OFFLINE_PAYMENT_LABELS}
        value={method}
        onChange={setMethod}
      />
      <fieldset className="divide-line min-w-0 divide-y">
        <legend className="sr-only">Photos paid for</legend>
        <label className="flex items-center gap-3 py-2 font-semibold">
          <BareTickBox
            checked={isEverything}
            onTick={() => setTickedIds(isEverything ? [] : eachOnce)}
          />
          Everything
        </label>
        {payable.map((photo) => (
          <label key={photo.id} className="flex items-center gap-3 py-2">
            <BareTickBox
              checked={photoIds.includes(photo.id)}
              onTick={() => setTickedIds(toggled(tickedIds, photo.id))}
            />
            <RestorationThumbnail photo={photo} />
            <span className="min-w-0 wrap-anywhere">
              {photo.originalFileName}
              {photo.mode === "human" && " (artist's)"}
              {handedOverIds.includes(photo.id) && " (before the artist)"}
              {photo.copyOfId && " (a copy)"}
            </span>
          </label>
        ))}
      </fieldset>
      <ModalFoot>
        {error && <Notice tone="bad">{error.message}</Notice>}
        <div className="flex flex-wrap items-center justify-end gap-3">
          <p role="status" className="mr-auto">
            {countOf(photoIds.length, "photo")}. {OFFLINE_PAYMENT_LABELS[method]}.
          </p>
          <CancelButton />
          <Button runs={recording} disabled={!quote.data}>
            {quote.data ? `Record ${formatDollars(quote.data.amount)}` : "Record"}
          </Button>
        </div>
      </ModalFoot>
    </Modal>
  );
}
