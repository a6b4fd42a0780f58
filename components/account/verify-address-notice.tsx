"use client";

import { useMutation } from "@tanstack/react-query";
import type { PropsWithChildren, ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api/api";
import { useUser } from "@/lib/client/ui/shop-context";
import { showError, toast } from "@/lib/client/ui/toast";
import { isAddressOnlyTyped } from "@/lib/domain/users/users";

export function VerifyAddressNotice({
  reason,
  children,
}: PropsWithChildren<{ reason: string }>): ReactElement {
  const user = useUser();
  const { email } = user;
  const resend = useMutation({
    mutationFn: () => api("POST /auth/resend-verification"),
    onSuccess: () => toast.success(`A link is on its way to ${email}.`),
    onError: showError,
  });
  // Registering mails a link. Giving only an address does not.
  const hasLink = resend.isSuccess || !isAddressOnlyTyped(user);
  return (
    <Notice tone="warn">
      <p>
        {reason} {hasLink ? "Please open the link that we sent to" : "We will send a link to"}{" "}
        <span className="wrap-anywhere">{email}</span>. {children}
      </p>
      <SmallButton runs={resend}>
        {hasLink ? "Send the Link Again" : "Send Me the Link"}
      </SmallButton>
    </Notice>
  );
}
