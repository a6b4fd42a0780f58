import type { ReactElement } from "react";
import { Badge } from "@/components/ui/notice";
import { PRINT_STATUS_LABELS } from "@/lib/domain/prints/print-orders";
import { addressLines } from "@/lib/domain/prints/recipient";
import type { PrintOrder } from "@/lib/domain/replies/orders";

export function ParcelStatus({ parcel }: { parcel: PrintOrder }): ReactElement {
  const { status, recipient, shipments } = parcel;
  return (
    <div className="bg-paper space-y-1 rounded-xl p-3">
      <p className="flex flex-wrap items-center gap-2 font-semibold">
        Prints{" "}
        <Badge tone={status === "shipped" ? "good" : "warn"}>{PRINT_STATUS_LABELS[status]}</Badge>
      </p>
      {recipient && <p className="text-muted">{addressLines(recipient).join(", ")}</p>}
      {shipments.map(({ id, carrier, trackingNumber, trackingUrl }) => (
        <p key={id}>
          {[carrier, trackingNumber ?? "No tracking number"].filter(Boolean).join(": ")}{" "}
          {trackingUrl && (
            <a href={trackingUrl} target="_blank" rel="noreferrer" className="link print:hidden">
              Track parcel
            </a>
          )}
        </p>
      ))}
    </div>
  );
}
