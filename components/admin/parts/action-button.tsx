"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { type ButtonProps, SmallButton } from "@/components/ui/button";
import { useRefreshOffice } from "@/lib/client/admin/office-queries";
import { showError, toast } from "@/lib/client/ui/toast";

interface ActionButtonProps extends ButtonProps {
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
  return <SmallButton runs={action} {...button} />;
}
