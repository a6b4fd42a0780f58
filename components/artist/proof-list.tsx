"use client";

import type { ReactElement, ReactNode } from "react";
import { useProofHistory } from "@/lib/client/proof-queries";
import type { Proof } from "@/lib/domain/artist-jobs";
import { formatDate } from "@/lib/domain/time";

interface ProofListProps {
  proofs: Proof[];
  /** Without it the versions are not linked. */
  urlOf?(version: number): string;
}

export function ProofList({ proofs: versions, urlOf }: ProofListProps): ReactElement {
  return (
    <ol aria-label="Proofs" className="space-y-2">
      {versions.map(({ version, createdAt, changeRequest, declineReason }, index) => (
        <li key={version} className="bg-paper rounded-xl p-3">
          <p>
            <a href={urlOf?.(version)} target="_blank" className={urlOf ? "link" : "font-semibold"}>
              Proof {index + 1}
            </a>{" "}
            <span className="text-muted">{formatDate(createdAt)}</span>
          </p>
          {changeRequest && (
            <p className="whitespace-pre-line">Changes asked for: {changeRequest}</p>
          )}
          {declineReason && (
            <p className="whitespace-pre-line">The artist could not make them: {declineReason}</p>
          )}
        </li>
      ))}
    </ol>
  );
}

/** As the owner and admins see them. */
export function ProofsOf({ id }: { id: string }): ReactNode {
  const { data: history } = useProofHistory(id);
  return (
    history && (
      <ProofList
        proofs={history.proofs}
        urlOf={(version) => `/api/photos/proofs/${id}/${version}`}
      />
    )
  );
}
