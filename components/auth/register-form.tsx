"use client";

import { type ReactElement, useState } from "react";
import { TextLink } from "@/components/ui/text-link";
import { TickBox } from "@/components/ui/tick-box";
import { api, leaveSignInFor } from "@/lib/client/api/api";
import { readTracking } from "@/lib/client/marketing/landing-tracking";
import { useIsGuest } from "@/lib/client/ui/shop-context";
import { REMINDER_CHOICE } from "@/lib/domain/marketing/funnel";
import { ACCOUNT_REASONS, type AccountReason } from "@/lib/domain/users/guests";
import { isOwnPlace, loginPathFor } from "@/lib/domain/users/return-path";
import type { NewAccount } from "@/lib/domain/schemas/account";
import { AuthCard } from "./auth-card";
import { GoogleButton } from "./google-button";
import { NewAccountForm } from "./new-account-form";

export function RegisterForm({
  next,
  reason,
}: {
  next: string;
  reason?: AccountReason;
}): ReactElement {
  const [wantsReminder, setWantsReminder] = useState(false);
  const intro = useIsGuest()
    ? `${reason ? ACCOUNT_REASONS[reason] : "An account is free."} Your photos and touch-ups come with you.`
    : "Seeing your photo restored is free. You pay only if you keep it.";

  async function create(account: NewAccount): Promise<void> {
    await api("POST /auth/register", {
      body: { ...account, wantsReminder, trackingData: readTracking() },
    });
    leaveSignInFor(next);
  }

  return (
    <AuthCard title="Create your account" intro={intro}>
      <NewAccountForm submitLabel="Create Account" create={create}>
        <TickBox label={REMINDER_CHOICE} checked={wantsReminder} onTick={setWantsReminder} />
      </NewAccountForm>
      <GoogleButton label="Sign up with Google" next={next} />
      <p className="text-muted text-sm">
        By creating an account you agree to our <TextLink href="/terms">terms</TextLink> and{" "}
        <TextLink href="/privacy">privacy policy</TextLink>.
      </p>
      <p className="border-line border-t pt-4 text-center">
        Already have an account?{" "}
        <TextLink href={`${loginPathFor(next)}#sign-in`} replace={isOwnPlace(next)}>
          Sign in
        </TextLink>
      </p>
    </AuthCard>
  );
}
