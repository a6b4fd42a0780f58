"use client";

import Link from "next/link";
import type { ReactElement } from "react";
import { api, reloadAt } from "@/lib/client/api";
import { readTracking } from "@/lib/client/landing-tracking";
import { loginPathFor } from "@/lib/domain/return-path";
import type { NewAccount } from "@/lib/domain/schemas/account";
import { AuthCard } from "./auth-card";
import { GoogleButton } from "./google-button";
import { NewAccountForm } from "./new-account-form";

export function RegisterForm({ next }: { next: string }): ReactElement {
  async function create(account: NewAccount): Promise<void> {
    await api("POST /auth/register", { body: { ...account, trackingData: readTracking() } });
    reloadAt(next);
  }

  return (
    <AuthCard
      title="Create your account"
      intro="Seeing your photo restored is free. You pay only if you keep it."
    >
      <NewAccountForm submitLabel="Create Account" create={create} />
      <GoogleButton label="Sign up with Google" next={next} />
      <p className="text-muted text-sm">
        By creating an account you agree to our{" "}
        <Link href="/terms" className="link">
          terms
        </Link>{" "}
        and{" "}
        <Link href="/privacy" className="link">
          privacy policy
        </Link>
        .
      </p>
      <p className="border-line border-t pt-4 text-center">
        Already have an account?{" "}
        <Link href={loginPathFor(next)} className="link">
          Sign in
        </Link>
      </p>
    </AuthCard>
  );
}
