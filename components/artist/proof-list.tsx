"use client";

import type { ReactElement, ReactNode } from "react";
import { apiUrl } from "@/lib/client/api/api";
import { useProofHistory } from "@/lib/client/photos/proof-queries";
import type { Proof } from "@/lib/domain/replies/artist";
import { formatDate } from "@/lib/domain/time";

export interface ListedProof {
  version: number;
  /** By its place in the list, since versions can have gaps. */
  name: string;
  isLast: boolean;
}

interface ProofListProps {
  proofs: Proof[];
  /** Without it the versions are not linked. */
  urlOf?(version: number): string;
  actionOf?(proof: ListedProof): ReactNode;
}

export function ProofList({ proofs, urlOf, actionOf }: ProofListProps): ReactElement {
  return (
    <ol aria-label="Proofs" className="space-y-2">
      {proofs.map(({ version, createdAt, changeRequest, declineReason }, index) => (
        <li key={version} className="bg-paper rounded-xl p-3">
          <div className="flex items-center justify-between gap-3">
            <p>
              <a
                href={urlOf?.(version)}
                target="_blank"
                className={urlOf ? "link" : "font-semibold"}
              >
                Proof {index + 1}
              </a>{" "}
              <span className="text-muted">{formatDate(createdAt)}</span>
            </p>
            {actionOf?.({
              version,
              name: `Proof ${index + 1}`,
              isLast: index === proofs.length - 1,
            })}
          </div>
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
export function ProofsOf({
  id,
  actionOf,
}: { id: string } & Pick<ProofListProps, "actionOf">): ReactNode {
  const { data: history } = useProofHistory(id);
  return (
    history && (
      <ProofList
        proofs={history.proofs}
        actionOf={actionOf}
        urlOf={(version) => apiUrl("GET /photos/proofs/{id}/{version}", { id, version })}
      />
    )
  );
}
