"use client";

import type { ReactElement, ReactNode } from "react";
import { EmailField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { type NewAccount, newAccountSchema } from "@/lib/domain/schemas/account";
import { withConfirmation } from "./confirm-password";
import { NameFields } from "./name-fields";
import { NewPasswordFields } from "./new-password-fields";

const schema = withConfirmation(newAccountSchema, "password");

interface NewAccountFormProps {
  submitLabel: string;
  create(account: NewAccount): Promise<void>;
  /** Further fields. */
  children?: ReactNode;
}

export function NewAccountForm({
  submitLabel,
  create,
  children,
}: NewAccountFormProps): ReactElement {
  const form = useApiForm({
    schema,
    submit: ({ confirmPassword, ...account }) => create(account),
    failure: "Registration failed",
  });
  return (
    <Form form={form} submitLabel={submitLabel}>
      <NameFields first={form.field("firstName")} last={form.field("lastName")} />
      <EmailField {...form.field("email")} />
      <NewPasswordFields
        label="Password"
        password={form.field("password")}
        confirmation={form.field("confirmPassword")}
      />
      {children}
    </Form>
  );
}
