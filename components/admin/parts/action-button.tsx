"use client";

import { useMutation } from "@tanstack/react-query";
import type { ComponentProps, ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { useOfficeCall } from "@/lib/client/office-queries";
import { toast } from "@/lib/client/toast";

interface ActionButtonProps extends ComponentProps<typeof Button> {
  /** The API route to POST to. */
  path: string;
  doneMessage: string;
}

/** For an action that needs no confirmation. */
export function ActionButton({ path, doneMessage, ...button }: ActionButtonProps): ReactElement {
  const call = useOfficeCall();
  const action = useMutation({
    mutationFn: () => call("POST", path),
    onSuccess: () => toast.success(doneMessage),
    onError: (error) => toast.error(error.message),
  });
  return (
    <Button
      variant="secondary"
      size="small"
      isBusy={action.isPending}
      onClick={() => action.mutate()}
      {...button}
    />
  );
}
