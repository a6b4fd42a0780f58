"use client";

import Link from "next/link";
import type { ReactElement } from "react";
import { ButtonAnchor } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Outcome } from "@/components/ui/outcome";
import { api } from "@/lib/client/api";
import { useApiForm } from "@/lib/client/use-api-form";
import { resetPasswordSchema } from "@/lib/domain/schemas/account";
import { PASSWORD_HINT } from "@/lib/domain/users";
import { AuthCard } from "./auth-card";
import { withConfirmation } from "./confirm-password";

const schema = withConfirmation(resetPasswordSchema.omit({ token: true }), "password");

export function ResetPasswordForm({ token }: { token: string }): ReactElement {
  const form = useApiForm({
    schema,
    submit: ({ password }) => api("POST /auth/reset-password", { body: { token, password } }),
    failure: "Password change failed",
  });
  return (
    <AuthCard title="Choose a new password">
      {form.isDone ? (
        <>
          <Outcome>Your password has been changed.</Outcome>
          <ButtonAnchor href="/login">Sign In</ButtonAnchor>
        </>
      ) : (
        <>
          <Form form={form} submitLabel="Change Password">
            <TextField
              label="New password"
              type="password"
              autoComplete="new-password"
              required
              hint={PASSWORD_HINT}
              {...form.field("password")}
            />
            <TextField
              label="Confirm password"
              type="password"
              autoComplete="new-password"
              required
              {...form.field("confirmPassword")}
            />
          </Form>
          <Link href="/forgot-password" className="link self-center">
            Ask for a new link
          </Link>
        </>
      )}
    </AuthCard>
  );
}
