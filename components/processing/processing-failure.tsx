"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorView } from "@/components/ui/page-states";
import { api } from "@/lib/client/api";
import { toast } from "@/lib/client/toast";
import type { Restoration } from "@/lib/domain/restorations";

export function ProcessingFailure({
  photos,
  children,
}: {
  photos: Restoration[];
  children: ReactNode;
}): ReactElement {
  const failed = photos.filter((photo) => photo.status === "error");
  const restartable = failed.filter((photo) => photo.mode === "ai");
  const retry = useMutation({
    mutationFn: () =>
      Promise.all(restartable.map((photo) => api("POST", `/photos/retry/${photo.id}`))),
    onSuccess: () => location.reload(),
    onError: (error) => toast.error(error.message),
  });

  return (
    <ErrorView
      title="Processing Failed"
      actions={
        <>
          {restartable.length > 0 ? (
            <Button isBusy={retry.isPending} onClick={() => retry.mutate()}>
              Try Again
            </Button>
          ) : (
            <ButtonLink href="/">Upload Another Photo</ButtonLink>
          )}
          {children}
          <ButtonLink href="/support" variant="quiet">
            Contact Support
          </ButtonLink>
        </>
      }
    >
      <p>An error occurred during processing. You have not been charged.</p>
    </ErrorView>
  );
}
