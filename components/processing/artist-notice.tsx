"use client";

import type { ReactElement } from "react";
import { VerifyAddressNotice } from "@/components/account/verify-address-notice";
import { SmallButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";
import { useUser } from "@/lib/client/ui/shop-context";
import { formatDateTime } from "@/lib/domain/time";

export function ArtistNotice({ dueAt }: { dueAt: string | null }): ReactElement {
  const { email } = useUser();
  if (!dueAt)
    return (
      <VerifyAddressNotice reason="Our artists start as soon as you have confirmed your email address.">
        <TextLink href="/account">Wrong address?</TextLink>
      </VerifyAddressNotice>
    );
  return (
    <Notice>
      <p className="font-semibold">There is no need to wait here.</p>
      <p>
        We will send an email to {email} when your proof is ready. It is due by{" "}
        {formatDateTime(dueAt)}. You pay only after you have seen it.
      </p>
      <SmallButtonLink href="/history">Go to History</SmallButtonLink>
    </Notice>
  );
}
