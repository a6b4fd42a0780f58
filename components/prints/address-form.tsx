"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { Options, SelectField, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { ADDRESS_RULES } from "@/lib/domain/prints/address-rules";
import { COUNTRY_NAMES, type CountryCode, type Recipient } from "@/lib/domain/prints/recipient";
import { recipientSchema } from "@/lib/domain/schemas/cart";

interface AddressFormProps {
  initial: Recipient;
  /** An address whose optional fields must not carry over to another name, street or country. */
  borrowedFrom?: Recipient | null;
  submitLabel: string;
  onSubmit(recipient: Recipient): Promise<unknown>;
  /** Gets what has been typed so far, unchecked. */
  onChange?(typed: Recipient): void;
  otherActions?: ReactNode;
  children?: ReactNode;
}

type Extra = "recipientEmail" | "recipientPhone" | "addressLine2" | "stateOrCounty";

const CONTACTS: Extra[] = ["recipientEmail", "recipientPhone"];

export function AddressForm({
  initial,
  borrowedFrom,
  submitLabel,
  onSubmit,
  onChange,
  otherActions,
  children,
}: AddressFormProps): ReactElement {
  const form = useApiForm({
    schema: recipientSchema,
    submit: onSubmit,
    failure: "Failed to save shipping address",
    defaultValues: initial,
  });
  const [country, setCountry] = useState(initial.countryCode);
  const { needsState, example } = ADDRESS_RULES[country];

  const [emptied, setEmptied] = useState<Extra[]>([]);
  function emptyIfBorrowed(extra: Extra): void {
    const isBorrowed =
      Boolean(borrowedFrom?.[extra]) && form.values()[extra] === borrowedFrom?.[extra];
    // Once only, so that it can be typed in again.
    if (!isBorrowed || emptied.includes(extra) || initial[extra] !== borrowedFrom?.[extra]) return;
    form.set(extra, "");
    setEmptied((current) => [...current, extra]);
  }
  const hintFor = (extra: Extra): string | undefined =>
    emptied.includes(extra)
      ? `We took out "${borrowedFrom?.[extra]}", which came from your saved address.`
      : undefined;

  return (
    <Form form={form} submitLabel={submitLabel} otherActions={otherActions} hasFoot>
      <div
        className="grid gap-4 sm:grid-cols-2"
        onChange={() => onChange?.({ ...form.values() } as Recipient)}
      >
        <TextField
          label="Full Name"
          autoComplete="shipping name"
          required
          className="sm:col-span-2"
          onInput={() => CONTACTS.forEach(emptyIfBorrowed)}
          {...form.field("recipientName")}
        />
        <TextField
          label="Email"
          type="email"
          autoComplete="shipping email"
          hint={hintFor("recipientEmail") ?? "Optional"}
          {...form.field("recipientEmail")}
        />
        <TextField
          label="Phone (optional)"
          type="tel"
          autoComplete="shipping tel"
          hint={hintFor("recipientPhone")}
          {...form.field("recipientPhone")}
        />
        <TextField
          label="Address Line 1"
          autoComplete="shipping address-line1"
          required
          className="sm:col-span-2"
          onInput={() => emptyIfBorrowed("addressLine2")}
          {...form.field("addressLine1")}
        />
        <TextField
          label="Address Line 2 (optional)"
          autoComplete="shipping address-line2"
          className="sm:col-span-2"
          hint={hintFor("addressLine2")}
          {...form.field("addressLine2")}
        />
        <SelectField
          label="Country"
          autoComplete="shipping country"
          required
          onInput={(event) => {
            setCountry(event.currentTarget.value as CountryCode);
            emptyIfBorrowed("stateOrCounty");
          }}
          {...form.field("countryCode")}
        >
          <Options choices={COUNTRY_NAMES} />
        </SelectField>
        <TextField
          label="City"
          autoComplete="shipping address-level2"
          required
          {...form.field("townOrCity")}
        />
        <TextField
          label="State/County"
          autoComplete="shipping address-level1"
          required={needsState}
          hint={needsState ? hintFor("stateOrCounty") : "Optional in this country"}
          {...form.field("stateOrCounty")}
        />
        <TextField
          label="Postal/Zip Code"
          autoComplete="shipping postal-code"
          required
          hint={`Such as ${example}`}
          {...form.field("postalOrZipCode")}
        />
      </div>
      {children}
    </Form>
  );
}
