"use client";

import { type ReactElement, useState } from "react";
import { CancelButton } from "@/components/admin/parts/cancel-button";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Modal } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { useOfficeCall } from "@/lib/client/office-queries";
import { useApiForm } from "@/lib/client/use-api-form";
import type { OrderDetails } from "@/lib/domain/admin/records";
import { formatDollars } from "@/lib/domain/money";
import { sum } from "@/lib/domain/numbers";
import { refundSchema } from "@/lib/domain/schemas/admin";

export function RefundDialog({
  order,
  onClose,
}: {
  order: OrderDetails;
  onClose(): void;
}): ReactElement {
  const call = useOfficeCall();
  const [lines] = useState(order.lines.filter((line) => !line.isRefunded));
  const [lineIds, setLineIds] = useState<string[]>([]);
  const form = useApiForm({
    schema: refundSchema.pick({ reason: true }),
    submit: ({ reason }) =>
      call("POST", `/admin/orders/${order.id}/refund`, { lineIds, reason }).then(onClose),
    failure: "Failed to refund the order",
  });

  const chosen = lines.filter(({ id }) => lineIds.includes(id));
  const amount = Math.min(order.refundable, sum(chosen.map(({ paid }) => paid)));
  const isWhole = chosen.length === lines.length;
  const toggle = (id: string): void =>
    setLineIds(lineIds.includes(id) ? lineIds.filter((other) => other !== id) : [...lineIds, id]);

  return (
    <Modal title={`Refund Order ${order.number}`} onClose={onClose}>
      <Form
        form={form}
        isDangerous
        submitLabel={`Refund ${formatDollars(amount)}`}
        otherActions={<CancelButton onClick={onClose} />}
      >
        <fieldset className="divide-line min-w-0 divide-y">
          <legend className="sr-only">What to refund</legend>
          <label className="flex items-center gap-3 py-2 font-semibold">
            <input
              type="checkbox"
              className="size-6"
              checked={isWhole}
              onChange={() => setLineIds(isWhole ? [] : lines.map(({ id }) => id))}
            />
            Everything
          </label>
          {lines.map(({ id, description, fileName, paid }) => (
            <label key={id} className="flex items-center gap-3 py-2">
              <input
                type="checkbox"
                className="size-6 shrink-0"
                checked={lineIds.includes(id)}
                onChange={() => toggle(id)}
              />
              <span className="min-w-0 grow">
                {description} <span className="text-muted block truncate text-sm">{fileName}</span>
              </span>
              <span className="tabular-nums">{formatDollars(paid)}</span>
            </label>
          ))}
        </fieldset>
        <TextField
          label="Reason (optional)"
          hint="The customer reads this in the refund email."
          {...form.field("reason")}
        />
        <Notice tone="warn">
          A refunded photo is locked again, and its unsent prints are cancelled and refunded too.
          This cannot be undone.
        </Notice>
      </Form>
    </Modal>
  );
}
