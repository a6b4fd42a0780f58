"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Button, ButtonAnchor } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";
import { api } from "@/lib/client/api/api";
import { AuthCard } from "./auth-card";

/** Takes a click, because mail scanners open links and would use this one up. */
export function VerifyEmailForm({ token }: { token: string }): ReactElement {
  const verification = useMutation({
    mutationFn: () => api("POST /auth/verify-email", { body: { token } }),
  });
  return (
    <AuthCard title="Confirm your email address">
      {verification.isSuccess ? (
        <>
          <Notice tone="good">Thank you. Your address is confirmed.</Notice>
          <ButtonAnchor href="/history">Go to My Photos</ButtonAnchor>
        </>
      ) : (
        <Button runs={verification}>Confirm My Address</Button>
      )}
      {verification.error && (
        <Notice tone="bad">
          <p>{verification.error.message}</p>
          <TextLink href="/account">Go to my account</TextLink>
        </Notice>
      )}
    </AuthCard>
  );
}
