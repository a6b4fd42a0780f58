"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { NameFields } from "@/components/auth/name-fields";
import { Form } from "@/components/ui/form";
import { api } from "@/lib/client/api/api";
import { useUser } from "@/lib/client/ui/shop-context";
import { toast } from "@/lib/client/ui/toast";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { changedFields } from "@/lib/domain/changes";
import { nameSchema } from "@/lib/domain/schemas/account";
import { AccountSection } from "./account-section";
import { EmailAddress } from "./email-address";

export function NameSection({ newEmail }: { newEmail: string | null }): ReactElement {
  const router = useRouter();
  const { firstName, lastName } = useUser();
  const [opened, setOpened] = useState({ firstName, lastName });
  const form = useApiForm({
    schema: nameSchema,
    defaultValues: opened,
    async submit(name) {
      const saved = await api("PUT /auth/profile", { body: changedFields(opened, name) });
      setOpened(saved);
      form.set("firstName", saved.firstName);
      form.set("lastName", saved.lastName);
      toast.success("Your name has been saved.");
      router.refresh();
    },
    failure: "Profile update failed",
  });

  return (
    <AccountSection title="Your details">
      <EmailAddress newEmail={newEmail} />
      <Form form={form} submitLabel="Save Name">
        <NameFields first={form.field("firstName")} last={form.field("lastName")} />
      </Form>
    </AccountSection>
  );
}
