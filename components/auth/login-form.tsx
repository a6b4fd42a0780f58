"use client";

import type { ReactElement } from "react";
import { EmailField, PasswordField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { TextLink } from "@/components/ui/text-link";
import { api, leaveSignInFor } from "@/lib/client/api/api";
import { useIsGuest } from "@/lib/client/ui/shop-context";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { isOwnPlace, withReturnPath } from "@/lib/domain/users/return-path";
import { AuthCard } from "./auth-card";
import { GoogleButton } from "./google-button";
import { MailLinkButton } from "./mail-link-button";

function introFor({ hasEnded, isGuest }: { hasEnded?: boolean; isGuest: boolean }): string {
  if (hasEnded)
    return "You were signed out, perhaps in another window, after a new password or after a long break. Please sign in again, and we will take you back to where you were.";
  return isGuest
    ? "The photos that you tried will join your account."
    : "If you already have an account.";
}

export function LoginForm({
  next,
  registerPath,
  hasEnded,
}: {
  next: string;
  registerPath: string;
  /** Her login has ended, and the form is all that the page shows. */
  hasEnded?: boolean;
}): ReactElement {
  const isGuest = useIsGuest();
  const form = useApiForm({
    schema: async () => (await import("@/lib/domain/schemas/account")).loginSchema,
    submit: (credentials) =>
      api("POST /auth/login", { body: credentials }).then(() => leaveSignInFor(next)),
    failure: "Login failed",
  });
  return (
    <AuthCard isSection={!hasEnded} title="Sign in" intro={introFor({ hasEnded, isGuest })}>
      <Form form={form} submitLabel="Sign In">
        <EmailField {...form.field("email")} />
        <PasswordField label="Password" {...form.field("password")} />
        <TextLink href={withReturnPath("/forgot-password", next)} className="self-start text-sm">
          Forgot your password?
        </TextLink>
      </Form>
      <p className="text-muted -mb-2 text-center">Or, without a password:</p>
      <MailLinkButton variant="secondary" readEmail={() => form.values().email} next={next} />
      <GoogleButton label="Sign in with Google" next={next} />
      <p className="border-line border-t pt-4 text-center">
        New here?{" "}
        <TextLink href={registerPath} replace={isOwnPlace(next)}>
          Create an account
        </TextLink>
      </p>
    </AuthCard>
  );
}
