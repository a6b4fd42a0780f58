"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";
import { api, leaveSignInFor } from "@/lib/client/api/api";
import { useIsHydrated } from "@/lib/client/ui/hydration";
import { useShopSession } from "@/lib/client/ui/shop-context";
import { loginPathFor } from "@/lib/domain/users/return-path";
import { isAddressOnlyTyped } from "@/lib/domain/users/users";
import { AuthCard } from "./auth-card";

interface SignInLinkFormProps {
  token: string;
  email: string;
  next: string;
  /** It was set before anyone had proved the address. */
  dropsPassword: boolean;
  wasAskedByGuest: boolean;
}

/** Takes a click, because mail scanners open links and would use this one up. */
export function SignInLinkForm({
  token,
  email,
  next,
  dropsPassword,
  wasAskedByGuest,
}: SignInLinkFormProps): ReactElement {
  const { user, guest } = useShopSession();
  const isHydrated = useIsHydrated();
  const entering = useMutation({
    mutationFn: () => api("POST /auth/sign-in-link/confirm", { body: { token } }),
    onSuccess: () => leaveSignInFor(next),
  });
  const leavesUnproved = user && user.email !== email && isAddressOnlyTyped(user);
  return (
    <AuthCard title="Welcome back">
      <p>
        You are signing in as <strong className="wrap-anywhere">{email}</strong>.
      </p>
      {(wasAskedByGuest || guest) && (
        <p>The photos that were tried as a guest move into this account.</p>
      )}
      {leavesUnproved && (
        <Notice tone="warn">
          <p>
            This browser is signed in as <span className="wrap-anywhere">{user.email}</span>. If
            that address is mistyped, first{" "}
            <TextLink href="/history">download the photos that you bought with it</TextLink>.
          </p>
        </Notice>
      )}
      <Button
        runs={entering}
        isBusy={entering.isPending || entering.isSuccess}
        disabled={!isHydrated}
      >
        Continue
      </Button>
      {dropsPassword && (
        <p className="text-muted text-sm">
          This confirms your address for the first time, so we sign other devices out and remove the
          old password. You can choose a new one on your account page.
        </p>
      )}
      {entering.error && (
        <Notice tone="bad">
          <p>{entering.error.message}</p>
          <TextLink href={`${loginPathFor(next)}#sign-in`}>Back to sign in</TextLink>
        </Notice>
      )}
    </AuthCard>
  );
}
