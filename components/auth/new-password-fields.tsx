import type { ReactElement } from "react";
import { TextField } from "@/components/ui/fields";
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
  const shared = { type: "password", autoComplete: "new-password", required: true };
  return (
    <>
      <TextField label={label} hint={PASSWORD_HINT} {...shared} {...password} />
      <TextField label="Confirm password" {...shared} {...confirmation} />
    </>
  );
}
