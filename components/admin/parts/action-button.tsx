"use client";

import { useMutation } from "@tanstack/react-query";
import type { ComponentProps, ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { useRefreshOffice } from "@/lib/client/admin/office-queries";
import { showError, toast } from "@/lib/client/ui/toast";

interface ActionButtonProps extends ComponentProps<typeof Button> {
  act(): Promise<unknown>;
  doneMessage: string;
}

/** For an action that needs no confirmation. */
export function ActionButton({ act, doneMessage, ...button }: ActionButtonProps): ReactElement {
  const refresh = useRefreshOffice();
  const action = useMutation({
    mutationFn: () => act().finally(refresh),
    onSuccess: () => toast.success(doneMessage),
    onError: showError,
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
