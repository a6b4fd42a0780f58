"use client";

import { useQueryClient } from "@tanstack/react-query";
import { PencilIcon } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Modal } from "@/components/ui/modal";
import { api } from "@/lib/client/api";
import { CART_KEY } from "@/lib/client/cart-queries";
import { PHOTOS_KEY } from "@/lib/client/photo-queries";
import { useProofHistory } from "@/lib/client/proof-queries";
import { useUser } from "@/lib/client/shop-context";
import { useApiForm } from "@/lib/client/use-api-form";
import { countOf } from "@/lib/domain/plural";
import type { Restoration } from "@/lib/domain/restorations";
import { changeRequestSchema } from "@/lib/domain/schemas/artist";
import { MAX_NOTE_LENGTH } from "@/lib/domain/uploads";
import { ProofsOf } from "./proof-list";

function ChangesDialog({ id, onClose }: { id: string; onClose(): void }): ReactElement {
  const router = useRouter();
  const queryClient = useQueryClient();
  const form = useApiForm({
    schema: changeRequestSchema,
    async submit(request) {
      await api("POST", `/photos/proofs/${id}/changes`, request);
      toast.success("Your changes have gone to the artist.");
      // The processing screen would take the old, completed state for news and send them back.
      await queryClient.invalidateQueries({ queryKey: PHOTOS_KEY });
      void queryClient.invalidateQueries({ queryKey: CART_KEY });
      router.replace(`/processing/${id}`);
    },
    failure: "Failed to send your changes",
  });
  return (
    <Modal title="Ask for Changes" onClose={onClose}>
      <Form form={form} submitLabel="Send to the Artist">
        <TextAreaField
          label="What should be different?"
          hint="Say where in the picture, and how it should look. A new proof takes up to 48 hours and costs nothing."
          maxLength={MAX_NOTE_LENGTH}
          {...form.field("message")}
        />
      </Form>
    </Modal>
  );
}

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
          <Link href="/support" className="link">
            write to us
          </Link>
          .
        </p>
      )}
      {hasPast && <ProofsOf id={photo.id} />}
      {isAsking && <ChangesDialog id={photo.id} onClose={() => setIsAsking(false)} />}
    </section>
  );
}
