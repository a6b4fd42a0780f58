"use client";

import type { ReactElement } from "react";
import { Options, SelectField, TextField } from "@/components/ui/fields";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { TickBox } from "@/components/ui/tick-box";
import { callApi } from "@/lib/client/api/api";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { withChanges } from "@/lib/domain/changes";
import type { Coupon } from "@/lib/domain/replies/money";
import { type CouponFields, couponSchema } from "@/lib/domain/schemas/money";
import { SOURCE_LABELS } from "@/lib/domain/marketing/tracking";
import { AmountField, readNumbers, readText } from "./amount-field";
import { OfficeForm } from "./office-form";

type OptionalTerm = "percent" | "firstDay" | "lastDay" | "maxUses" | "source" | "campaign";

function readCoupon(form: FormData): unknown {
  const textOrNull = (name: string): string | null => readText(form, name) || null;
  return {
    code: readText(form, "code"),
    ...readNumbers(form, ["percent", "amount", "maxUses", "maxUsesPerCustomer"]),
    firstDay: textOrNull("firstDay"),
    lastDay: textOrNull("lastDay"),
    source: textOrNull("source"),
    campaign: textOrNull("campaign"),
    coversPrints: form.has("coversPrints"),
    isActive: form.has("isActive"),
  };
}

async function onLatest(opened: Coupon, edited: CouponFields): Promise<CouponFields> {
  const query = new URLSearchParams({ search: opened.code, limit: "100" });
  const { coupons } = await callApi("GET /admin/coupons", { query });
  const latest = coupons.find(({ id }) => id === opened.id) ?? opened;
  return withChanges<CouponFields>(latest, opened, edited);
}

/** Without a coupon, it makes a new one. */
export function CouponDialog({ coupon, onClose }: Closable<{ coupon?: Coupon }>): ReactElement {
  const call = useOfficeCall();
  async function save(edited: CouponFields): Promise<void> {
    if (coupon)
      await call("PUT /admin/coupons/{id}", {
        id: coupon.id,
        body: await onLatest(coupon, edited),
      });
    else await call("POST /admin/coupons", { body: edited });
    onClose();
  }
  const field = (name: OptionalTerm) => ({ name, defaultValue: coupon?.[name] ?? "" });
  const perCustomer = coupon ? coupon.maxUsesPerCustomer : 1;

  return (
    <Modal title={coupon ? "Edit Coupon" : "New Coupon"} onClose={onClose}>
      <OfficeForm
        schema={couponSchema}
        read={readCoupon}
        save={save}
        submitLabel="Save Coupon"
        otherActions={<CancelButton />}
      >
        <TextField
          label="Code"
          name="code"
          hint="What customers type, such as SPRING20. It cannot change later."
          autoCapitalize="characters"
          autoComplete="off"
          readOnly={Boolean(coupon)}
          defaultValue={coupon?.code}
        />
        <div className="grid grid-cols-2 gap-4">
          <TextField label="Percent off" inputMode="numeric" {...field("percent")} />
          <AmountField label="Or dollars off" name="amount" amount={coupon?.amount} />
          <TextField label="First day (UTC)" type="date" {...field("firstDay")} />
          <TextField label="Last day (UTC)" type="date" {...field("lastDay")} />
          <TextField
            label="Uses in all"
            inputMode="numeric"
            placeholder="No limit"
            {...field("maxUses")}
          />
          <TextField
            label="Uses per customer"
            name="maxUsesPerCustomer"
            inputMode="numeric"
            placeholder="No limit"
            defaultValue={perCustomer ?? ""}
          />
          <SelectField label="Source of its link" {...field("source")}>
            <option value="">None</option>
            <Options choices={SOURCE_LABELS} />
          </SelectField>
          <TextField label="Campaign" placeholder="None" {...field("campaign")} />
        </div>
        <TickBox
          label="Also off prints, for which the lab still bills you"
          name="coversPrints"
          defaultChecked={coupon?.coversPrints}
        />
        <TickBox label="Switched on" name="isActive" defaultChecked={coupon?.isActive ?? true} />
      </OfficeForm>
    </Modal>
  );
}
