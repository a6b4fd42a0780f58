"use client";

import { PencilIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { TextLink } from "@/components/ui/text-link";
import { useProofHistory } from "@/lib/client/photos/proof-queries";
import { useUser } from "@/lib/client/ui/shop-context";
import { countOf } from "@/lib/domain/plural";
import type { Restoration } from "@/lib/domain/replies/photos";
import { ProofsOf } from "./proof-list";

const ChangesDialog = dialogOnDemand(async () => (await import("./changes-dialog")).ChangesDialog);

/** Under an artist's proof: the way to ask for another, and the versions so far. */
export function AskForChanges({ photo }: { photo: Restoration }): ReactNode {
  const { data: history } = useProofHistory(photo.id);
  const [isAsking, setIsAsking] = useState(false);
  const isOffered = useUser().id === photo.user.id && !photo.isPaid;
  if (!history) return null;
  const hasPast = history.proofs.length > 1 || history.proofs.some((proof) => proof.changeRequest);
  if (!isOffered && !hasPast) return null;

  return (
    <section className="card space-y-3">
      <h2 className="text-2xl">{isOffered ? "Not quite right?" : "Every version"}</h2>
      {isOffered && history.roundsLeft > 0 && (
        <>
          <p>
            Tell the artist what to change before you buy. You have{" "}
            {countOf(history.roundsLeft, "free round")} of changes left.
          </p>
          <Button variant="secondary" onClick={() => setIsAsking(true)}>
            <PencilIcon /> Ask for Changes
          </Button>
        </>
      )}
      {isOffered && history.roundsLeft === 0 && (
        <p>
          No rounds of changes are left. You owe nothing unless you buy it, and you can{" "}
          <TextLink href="/support">write to us</TextLink>.
        </p>
      )}
      {hasPast && <ProofsOf id={photo.id} />}
      {isAsking && <ChangesDialog id={photo.id} onClose={() => setIsAsking(false)} />}
    </section>
  );
}
