import type { ReactElement } from "react";
import { PasswordField } from "@/components/ui/fields";
import type { FieldBinding } from "@/lib/client/api/use-api-form";
import { PASSWORD_HINT } from "@/lib/domain/users/users";

export function NewPasswordFields({
  label = "New password",
  password,
  confirmation,
}: {
  label?: string;
  password: FieldBinding;
  confirmation: FieldBinding;
}): ReactElement {
  return (
    <>
      <PasswordField label={label} hint={PASSWORD_HINT} autoComplete="new-password" {...password} />
      <PasswordField label="Confirm password" autoComplete="new-password" {...confirmation} />
    </>
  );
}
