"use client";

import { type ReactElement, useState } from "react";
import { Options, SelectField, TextField } from "@/components/ui/fields";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { callApi } from "@/lib/client/api/api";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { formatMonth, recentMonths } from "@/lib/domain/admin/months";
import { withChanges } from "@/lib/domain/changes";
import {
  type CostEstimates,
  ESTIMATED_AMOUNTS,
  type EstimatedAmount,
} from "@/lib/domain/money/costs";
import { PRINT_PRODUCTS, PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { type AdSpend, adSpendSchema, costEstimatesSchema } from "@/lib/domain/schemas/money";
import { SOURCE_LABELS } from "@/lib/domain/marketing/tracking";
import { AmountField, AmountFields, FieldGrid, readNumber, readNumbers } from "./amount-field";
import { OfficeForm } from "./office-form";

export function AdSpendDialog({
  entry,
  onClose,
}: Closable<{ entry: Partial<AdSpend> }>): ReactElement {
  const call = useOfficeCall();
  const [months] = useState(() => ({
    ...recentMonths(new Date()),
    ...(entry.month && { [entry.month]: formatMonth(entry.month) }),
  }));
  const replaces = entry.amount === undefined ? undefined : entry;
  return (
    <Modal title="Enter Ad Spend" onClose={onClose}>
      <OfficeForm
        schema={adSpendSchema}
        read={(form) => ({
          ...Object.fromEntries(form),
          amount: readNumber(form, "amount"),
          replaces,
        })}
        save={(body) => call("PUT /admin/profit/ad-spend", { body }).then(onClose)}
        submitLabel="Save"
        otherActions={<CancelButton />}
      >
        <SelectField label="Month" name="month" defaultValue={entry.month}>
          <Options choices={months} />
        </SelectField>
        <SelectField label="Source" name="source" defaultValue={entry.source}>
          <Options choices={SOURCE_LABELS} />
        </SelectField>
        <TextField
          label="Campaign"
          name="campaign"
          hint="As in the link's utm_campaign."
          defaultValue={entry.campaign}
        />
        <AmountField
          label="Dollars spent"
          name="amount"
          amount={entry.amount}
          hint="For the whole month. It replaces an earlier figure, and 0 removes it."
        />
      </OfficeForm>
    </Modal>
  );
}

const AMOUNT_NAMES = Object.keys(ESTIMATED_AMOUNTS) as EstimatedAmount[];

function readEstimates(form: FormData): unknown {
  return {
    cardPercent: readNumber(form, "cardPercent"),
    amounts: readNumbers(form, AMOUNT_NAMES),
    prints: readNumbers(form, PRINT_SKUS),
  };
}

export function EstimatesDialog({
  estimates,
  onClose,
}: Closable<{ estimates: CostEstimates }>): ReactElement {
  const call = useOfficeCall();
  const [opened] = useState(estimates);

  async function save(edited: CostEstimates): Promise<void> {
    const latest = (await callApi("GET /admin/profit", {})).estimates;
    await call("PUT /admin/profit/estimates", { body: withChanges(latest, opened, edited) });
    onClose();
  }

  return (
    <Modal title="Cost Estimates" onClose={onClose} className="max-w-3xl">
      <p className="text-muted">
        In dollars. They count only where a vendor has not given its own figure. The card fee
        applies to past orders too, and the others from now on.
      </p>
      <OfficeForm
        schema={costEstimatesSchema}
        read={readEstimates}
        save={save}
        submitLabel="Save Estimates"
        otherActions={<CancelButton />}
      >
        <FieldGrid>
          <TextField
            label="Card fee in percent"
            name="cardPercent"
            inputMode="decimal"
            defaultValue={opened.cardPercent}
          />
          <AmountFields labels={Object.entries(ESTIMATED_AMOUNTS)} amounts={opened.amounts} />
          <AmountFields
            labels={PRINT_SKUS.map((sku) => [sku, PRINT_PRODUCTS[sku].name])}
            amounts={opened.prints}
          />
        </FieldGrid>
      </OfficeForm>
    </Modal>
  );
}
