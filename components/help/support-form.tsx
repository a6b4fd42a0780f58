"use client";

import type { ReactElement } from "react";
import { EmailField, TextAreaField, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Outcome } from "@/components/ui/outcome";
import { api } from "@/lib/client/api/api";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { supportRequestSchema } from "@/lib/domain/schemas/account";

export function SupportForm({ name, email }: { name?: string; email?: string }): ReactElement {
  const form = useApiForm({
    schema: supportRequestSchema,
    defaultValues: { name, email },
    submit: (question) => api("POST /support", { body: question }),
    failure: "Your message could not be sent",
  });
  if (form.isDone)
    return <Outcome>Thank you. We have your message, and will answer by email.</Outcome>;
  return (
    <div className="card">
      <Form form={form} submitLabel="Send Message">
        <TextField label="Name" autoComplete="name" required {...form.field("name")} />
        <EmailField {...form.field("email")} />
        <TextAreaField
          label="Message"
          rows={7}
          required
          hint="If it is about an order, please give its number."
          {...form.field("message")}
        />
      </Form>
    </div>
  );
}
