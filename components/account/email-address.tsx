"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";
import { api } from "@/lib/client/api/api";
import { useShop, useUser } from "@/lib/client/ui/shop-context";
import { showError, toast } from "@/lib/client/ui/toast";
import { isAddressOnlyTyped } from "@/lib/domain/users/users";
import { ChangeEmailModal } from "./change-email-modal";
import { CorrectAddressModal } from "./typed-address";
import { VerifyAddressNotice } from "./verify-address-notice";

function NewAddressNotice({
  newEmail,
  onCancelled,
}: {
  newEmail: string;
  onCancelled(): void;
}): ReactElement {
  const { hasOutbox } = useShop();
  const cancel = useMutation({
    mutationFn: () => api("DELETE /auth/change-email"),
    onSuccess: onCancelled,
    onError: showError,
  });
  return (
    <Notice>
      <p>
        Open the link that we sent to <strong className="wrap-anywhere">{newEmail}</strong> to
        finish. {hasOutbox && <TextLink href="/outbox">It is in the outbox.</TextLink>}
      </p>
      <SmallButton runs={cancel}>Keep My Old Address</SmallButton>
    </Notice>
  );
}

/** `newEmail` is an address whose link has not been opened yet. */
export function EmailAddress({ newEmail }: { newEmail: string | null }): ReactElement {
  const router = useRouter();
  const user = useUser();
  const { email, isEmailVerified } = user;
  const { isLocal } = useShop();
  const [isChanging, setIsChanging] = useState(false);

  function onSent(address: string): void {
    toast.success(`A link is on its way to ${address}.`);
    router.refresh();
  }

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="min-w-0">
          You are signed in as <strong className="wrap-anywhere">{email}</strong>.
        </p>
        <SmallButton onClick={() => setIsChanging(true)}>Change Email</SmallButton>
      </div>
      {newEmail && <NewAddressNotice newEmail={newEmail} onCancelled={() => router.refresh()} />}
      {!newEmail && !isEmailVerified && !isLocal && (
        <VerifyAddressNotice reason="Your email address is not confirmed yet." />
      )}
      {isChanging &&
        (isAddressOnlyTyped(user) ? (
          <CorrectAddressModal onClose={() => setIsChanging(false)} />
        ) : (
          <ChangeEmailModal onSent={onSent} onClose={() => setIsChanging(false)} />
        ))}
    </>
  );
}
