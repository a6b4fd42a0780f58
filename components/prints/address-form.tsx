"use client";

import type { ReactElement, ReactNode } from "react";
import { SelectField, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { useApiForm } from "@/lib/client/use-api-form";
import { COUNTRY_CODES, COUNTRY_NAMES, type Recipient } from "@/lib/domain/prints/recipient";
import { recipientSchema } from "@/lib/domain/schemas/cart";

interface AddressFormProps {
  initial: Recipient;
  submitLabel: string;
  onSubmit(recipient: Recipient): Promise<unknown>;
  /** Gets what has been typed so far, so that stepping back loses none of it. */
  otherActions?(typed: () => Recipient): ReactNode;
}

export function AddressForm({
  initial,
  submitLabel,
  onSubmit,
  otherActions,
}: AddressFormProps): ReactElement {
  const form = useApiForm({
    schema: recipientSchema,
    submit: onSubmit,
    failure: "Failed to save shipping address",
    defaultValues: initial,
  });
  return (
    <Form
      form={form}
      submitLabel={submitLabel}
      otherActions={otherActions?.(() => form.values() as Recipient)}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Full Name"
          autoComplete="shipping name"
          required
          className="sm:col-span-2"
          {...form.field("recipientName")}
        />
        <TextField
          label="Email"
          type="email"
          autoComplete="shipping email"
          required
          {...form.field("recipientEmail")}
        />
        <TextField
          label="Phone (optional)"
          type="tel"
          autoComplete="shipping tel"
          {...form.field("recipientPhone")}
        />
        <TextField
          label="Address Line 1"
          autoComplete="shipping address-line1"
          required
          className="sm:col-span-2"
          {...form.field("addressLine1")}
        />
        <TextField
          label="Address Line 2 (optional)"
          autoComplete="shipping address-line2"
          className="sm:col-span-2"
          {...form.field("addressLine2")}
        />
        <TextField
          label="City"
          autoComplete="shipping address-level2"
          required
          {...form.field("townOrCity")}
        />
        <TextField
          label="State/County"
          autoComplete="shipping address-level1"
          required
          {...form.field("stateOrCounty")}
        />
        <TextField
          label="Postal/Zip Code"
          autoComplete="shipping postal-code"
          required
          {...form.field("postalOrZipCode")}
        />
        <SelectField
          label="Country"
          autoComplete="shipping country"
          required
          {...form.field("countryCode")}
        >
          {COUNTRY_CODES.map((code) => (
            <option key={code} value={code}>
              {COUNTRY_NAMES[code]}
            </option>
          ))}
        </SelectField>
      </div>
    </Form>
  );
}
