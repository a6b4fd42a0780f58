"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Button, ButtonAnchor } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api/api";
import { AuthCard } from "./auth-card";

export function NewEmailForm({
  token,
  newEmail,
}: {
  token: string;
  newEmail: string;
}): ReactElement {
  const change = useMutation({
    mutationFn: () => api("POST /auth/change-email/confirm", { body: { token } }),
  });
  const address = <strong className="wrap-anywhere">{newEmail}</strong>;
  return (
    <AuthCard title="Confirm your new address">
      {change.isSuccess ? (
        <>
          <Notice tone="good">
            <p>Your address is now {address}.</p>
          </Notice>
          <ButtonAnchor href="/history">Go to My Photos</ButtonAnchor>
        </>
      ) : (
        <>
          <p>From now on you will sign in with {address}, and our mail will go there.</p>
          <Button runs={change}>Use This Address</Button>
        </>
      )}
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
    </AuthCard>
  );
}
