"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { BareTickBox } from "@/components/ui/tick-box";
import { api } from "@/lib/client/api/api";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { toggled } from "@/lib/domain/lists";
import { formatDollars } from "@/lib/domain/money/money";
import type { OrderDetails, RefundQuote } from "@/lib/domain/replies/admin-records";
import { refundSchema } from "@/lib/domain/schemas/admin";

function FollowingRefunds({ following }: Pick<RefundQuote, "following">): ReactElement {
  return (
    <section className="bg-mat space-y-2 rounded-xl p-3">
      <h3 className="font-sans text-base font-semibold">
        Also refunded, if the lab can still cancel
      </h3>
      {following.map(({ parcelId, orderNumber, items, amount }) => (
        <p key={parcelId} className="flex justify-between gap-3">
          <span>
            {items.join(", ")} <span className="text-muted block text-sm">Order {orderNumber}</span>
          </span>
          <span className="tabular-nums">{formatDollars(amount)}</span>
        </p>
      ))}
    </section>
  );
}

export function RefundDialog({ order, onClose }: Closable<{ order: OrderDetails }>): ReactElement {
  const call = useOfficeCall();
  const [lines] = useState(order.lines.filter((line) => !line.isRefunded));
  const [lineIds, setLineIds] = useState<string[]>([]);
  const { id } = order;
  const quote = useQuery({
    queryKey: ["refund-quote", ...lineIds],
    queryFn: () => api("POST /admin/orders/{id}/refund/quote", { id, body: { lineIds } }),
    enabled: lineIds.length > 0,
    gcTime: 0,
  });
  const { amount = 0, following = [] } = quote.data ?? {};
  const form = useApiForm({
    schema: refundSchema.pick({ reason: true }),
    // Refused unless it comes to what the button says.
    submit: ({ reason }) =>
      call("POST /admin/orders/{id}/refund", {
        id,
        body: { lineIds, reason, expectedAmount: amount },
      })
        .then(onClose)
        .catch(async (error: unknown) => {
          if (lineIds.length > 0) await quote.refetch();
          throw error;
        }),
    failure: "Failed to refund the order",
  });

  const isWhole = lineIds.length === lines.length;

  return (
    <Modal
      title={`Refund Order ${order.number}`}
      onClose={onClose}
      hasUnsavedWork={lineIds.length > 0}
    >
      <Form
        form={{ ...form, isSubmitting: form.isSubmitting || quote.isLoading }}
        submitVariant="danger"
        submitLabel={quote.data ? `Refund ${formatDollars(amount)}` : "Refund"}
        otherActions={<CancelButton />}
      >
        <fieldset className="divide-line min-w-0 divide-y">
          <legend className="sr-only">What to refund</legend>
          <label className="flex items-center gap-3 py-2 font-semibold">
            <BareTickBox
              className="size-6"
              checked={isWhole}
              onTick={() => setLineIds(isWhole ? [] : lines.map(({ id }) => id))}
            />
            Everything
          </label>
          {lines.map(({ id, description, fileName, paid }) => (
            <label key={id} className="flex items-center gap-3 py-2">
              <BareTickBox
                checked={lineIds.includes(id)}
                onTick={() => setLineIds(toggled(lineIds, id))}
              />
              <span className="min-w-0 grow">
                {description} <span className="text-muted block truncate text-sm">{fileName}</span>
              </span>
              <span className="tabular-nums">{formatDollars(paid)}</span>
            </label>
          ))}
        </fieldset>
        {following.length > 0 && <FollowingRefunds following={following} />}
        {quote.error && !form.error && <Notice tone="bad">{quote.error.message}</Notice>}
        <TextField
          label="Reason (optional)"
          hint="The customer reads this in the refund email."
          {...form.field("reason")}
        />
        <Notice tone="warn">
          A refunded photo is locked again, and its unsent prints are cancelled. This cannot be
          undone.
          {order.offlineMethod && " No card was charged, so please pay the money back yourself."}
        </Notice>
      </Form>
    </Modal>
  );
}
