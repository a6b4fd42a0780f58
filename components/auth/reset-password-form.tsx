"use client";

import type { ReactElement } from "react";
import { ButtonAnchor } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { Outcome } from "@/components/ui/outcome";
import { TextLink } from "@/components/ui/text-link";
import { api } from "@/lib/client/api/api";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { resetPasswordSchema } from "@/lib/domain/schemas/account";
import { AuthCard } from "./auth-card";
import { withConfirmation } from "./confirm-password";
import { NewPasswordFields } from "./new-password-fields";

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
          <ButtonAnchor href="/login#sign-in">Sign In</ButtonAnchor>
        </>
      ) : (
        <>
          <Form form={form} submitLabel="Change Password">
            <NewPasswordFields
              password={form.field("password")}
              confirmation={form.field("confirmPassword")}
            />
          </Form>
          <TextLink href="/forgot-password" className="self-center">
            Ask for a new link
          </TextLink>
        </>
      )}
    </AuthCard>
  );
}
