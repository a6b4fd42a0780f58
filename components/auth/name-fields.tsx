import type { ReactElement } from "react";
import { TextField } from "@/components/ui/fields";
import type { FieldBinding } from "@/lib/client/api/use-api-form";

export function NameFields({ first, last }: Record<"first" | "last", FieldBinding>): ReactElement {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField label="First name" autoComplete="given-name" required {...first} />
      <TextField label="Last name" autoComplete="family-name" required {...last} />
    </div>
  );
}
