"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { InfoIcon } from "lucide-react";
import type { PropsWithChildren, ReactElement } from "react";
import { StartLink } from "@/components/layout/start-link";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorView, MessageView } from "@/components/ui/page-states";
import { api } from "@/lib/client/api/api";
import { refreshPhotos } from "@/lib/client/photos/photo-queries";
import { toast } from "@/lib/client/ui/toast";
import { declineReasonOf } from "@/lib/domain/photos/artist-jobs";
import { messageOf } from "@/lib/domain/errors";
import type { Restoration } from "@/lib/domain/replies/photos";

export function ProcessingFailure({
  photos,
  children,
}: PropsWithChildren<{ photos: Restoration[] }>): ReactElement {
  const failed = photos.filter((photo) => photo.status === "error");
  const restartable = failed.filter((photo) => photo.mode === "ai");
  const queryClient = useQueryClient();
  const retry = useMutation({
    // One photo may be refused, and the others must start all the same.
    mutationFn: () =>
      Promise.allSettled(
        restartable.map((photo) => api("POST /photos/retry/{id}", { id: photo.id })),
      ),
    async onSuccess(answers) {
      const refusal = answers.find((answer) => answer.status === "rejected");
      if (!refusal) return location.reload();
      toast.error(messageOf(refusal.reason));
      await refreshPhotos(queryClient);
    },
  });

  const actions = (
    <>
      {restartable.length > 0 ? (
        <Button runs={retry}>Try Again</Button>
      ) : (
        <StartLink>Upload Another Photo</StartLink>
      )}
      {children}
      <ButtonLink href="/support" variant="quiet">
        Contact Support
      </ButtonLink>
    </>
  );
  const aboutMoney = failed.some((photo) => photo.isPaid)
    ? "What you bought is still yours to download."
    : "You have not been charged.";

  if (failed.every((photo) => declineReasonOf(photo) !== null)) {
    return (
      <MessageView
        icon={<InfoIcon />}
        title={`Our Artist Cannot Restore ${failed.length > 1 ? "These Photos" : "This Photo"}`}
        actions={actions}
      >
        <p role="status">We are sorry. {aboutMoney}</p>
      </MessageView>
    );
  }
  return (
    <ErrorView title="Processing Failed" actions={actions}>
      <p>An error occurred during processing. {aboutMoney}</p>
    </ErrorView>
  );
}
