"use client";

import { useMutation } from "@tanstack/react-query";
import type { PropsWithChildren, ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api/api";
import { useUser } from "@/lib/client/ui/shop-context";
import { showError, toast } from "@/lib/client/ui/toast";

export function VerifyAddressNotice({
  reason,
  children,
}: PropsWithChildren<{ reason: string }>): ReactElement {
  const { email } = useUser();
  const resend = useMutation({
    mutationFn: () => api("POST /auth/resend-verification"),
    onSuccess: () => toast.success(`A new link is on its way to ${email}.`),
    onError: showError,
  });
  return (
    <Notice tone="warn">
      <p>
        {reason} Please open the link that we sent to {email}. {children}
      </p>
      <SmallButton runs={resend}>Send the Link Again</SmallButton>
    </Notice>
  );
}
