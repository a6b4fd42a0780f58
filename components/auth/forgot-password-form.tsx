"use client";

import { useSearchParams } from "next/navigation";
import type { ReactElement } from "react";
import { EmailField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Outcome } from "@/components/ui/outcome";
import { TextLink } from "@/components/ui/text-link";
import { api } from "@/lib/client/api/api";
import { useShop } from "@/lib/client/ui/shop-context";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { loginPathFor } from "@/lib/domain/users/return-path";
import { addressSchema } from "@/lib/domain/schemas/account";
import { AuthCard } from "./auth-card";

export function ForgotPasswordForm(): ReactElement {
  const { hasOutbox } = useShop();
  const next = useSearchParams().get("next") ?? "/";
  const form = useApiForm({
    schema: addressSchema,
    submit: (request) => api("POST /auth/forgot-password", { body: request }),
    failure: "The link could not be sent",
  });
  return (
    <AuthCard title="Forgot your password?" intro="We will send you a link to choose a new one.">
      {form.isDone ? (
        <Outcome>
          <p>If that address has an account, a link is on its way. It works for one hour.</p>
          {hasOutbox && (
            <p>In local mode, the link is printed in the console where the shop runs.</p>
          )}
        </Outcome>
      ) : (
        <Form form={form} submitLabel="Send Reset Link">
          <EmailField {...form.field("email")} />
        </Form>
      )}
      <TextLink href={`${loginPathFor(next)}#sign-in`} className="self-center">
        Back to sign in
      </TextLink>
    </AuthCard>
  );
}
