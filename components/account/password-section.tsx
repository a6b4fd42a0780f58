"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { withConfirmation } from "@/components/auth/confirm-password";
import { NewPasswordFields } from "@/components/auth/new-password-fields";
import { PasswordField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { api } from "@/lib/client/api/api";
import { useUser } from "@/lib/client/ui/shop-context";
import { toast } from "@/lib/client/ui/toast";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { changePasswordSchema } from "@/lib/domain/schemas/account";
import { AccountSection } from "./account-section";

const schema = withConfirmation(changePasswordSchema, "newPassword");

function PasswordForm({ onChanged }: { onChanged(): void }): ReactElement {
  const { hasPassword, provider } = useUser();
  const form = useApiForm({
    schema,
    submit: ({ confirmPassword, ...passwords }) =>
      api("PUT /auth/change-password", { body: passwords }).then(onChanged),
    failure: "Password change failed",
  });
  return (
    <Form form={form} submitLabel={hasPassword ? "Change Password" : "Set Password"}>
      {hasPassword ? (
        <PasswordField label="Current password" {...form.field("currentPassword")} />
      ) : (
        <p className="text-muted">
          You sign in with {provider === "google" ? "Google" : "a link that we mail you"}. A
          password gives you a second way in.
        </p>
      )}
      <NewPasswordFields
        password={form.field("newPassword")}
        confirmation={form.field("confirmPassword")}
      />
    </Form>
  );
}

export function PasswordSection(): ReactElement {
  const router = useRouter();
  // Each change gives a fresh, empty form.
  const [changes, setChanges] = useState(0);

  function onChanged(): void {
    toast.success("Your password has been changed, and your other devices are signed out.");
    setChanges(changes + 1);
    router.refresh();
  }

  return (
    <AccountSection title="Password">
      <PasswordForm key={changes} onChanged={onChanged} />
    </AccountSection>
  );
}
