"use client";

import type { ReactElement } from "react";
import { PasswordField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { api, reloadAt } from "@/lib/client/api/api";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { GoogleButton } from "./google-button";
import { MailLinkButton } from "./mail-link-button";

interface WelcomeBackProps {
  email: string;
  next: string;
  onOtherAddress(): void;
}

/** For a guest whose address has an account. It does not say which ways in that account has. */
export function WelcomeBack({ email, next, onOtherAddress }: WelcomeBackProps): ReactElement {
  const form = useApiForm({
    schema: async () => (await import("@/lib/domain/schemas/account")).loginSchema,
    defaultValues: { email },
    submit: (credentials) =>
      api("POST /auth/login", { body: credentials }).then(() => reloadAt(next)),
    failure: "Login failed",
  });
  return (
    <>
      <p role="status">
        <strong className="wrap-anywhere">{email}</strong> has an account here. Sign in, and your
        photos come with you.{" "}
        <button type="button" className="link" onClick={onOtherAddress}>
          Use another address
        </button>
      </p>
      <MailLinkButton readEmail={() => email} next={next} />
      <p className="text-muted -mb-2 text-center">Or, if you have a password:</p>
      <Form
        form={{ ...form, isSubmitting: form.isSubmitting || form.isDone }}
        submitLabel="Sign In"
        submitVariant="secondary"
      >
        {/* Tells a password manager whose password to offer. */}
        <input hidden readOnly type="email" autoComplete="username" value={email} />
        <PasswordField label="Password" {...form.field("password")} />
      </Form>
      <GoogleButton label="Sign in with Google" next={next} />
    </>
  );
}
