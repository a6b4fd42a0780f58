"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import type { ListedProof } from "./proof-list";

export function WithdrawProof({
  jobId,
  version,
  name,
  isLast,
}: ListedProof & { jobId: string }): ReactElement {
  const call = useOfficeCall();
  const queryClient = useQueryClient();
  const [isAsking, setIsAsking] = useState(false);

  async function withdraw(): Promise<void> {
    await call("DELETE /artist/jobs/{id}/proofs/{version}", { id: jobId, version });
    await queryClient.invalidateQueries({ queryKey: PHOTOS_KEY });
  }

  return (
    <>
      <SmallButton aria-label={`Withdraw ${name}`} onClick={() => setIsAsking(true)}>
        Withdraw
      </SmallButton>
      {isAsking && (
        <ConfirmModal
          title="Withdraw Proof"
          confirmLabel="Withdraw"
          onConfirm={withdraw}
          onClose={() => setIsAsking(false)}
        >
          {name} of job {jobNumber(jobId)} is deleted for good, and the customer is told that it was
          the wrong file.{isLast && " The job then needs a new proof."}
        </ConfirmModal>
      )}
    </>
  );
}
