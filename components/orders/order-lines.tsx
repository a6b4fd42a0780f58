import type { ReactElement } from "react";
import { TotalsList } from "@/components/cart/totals-list";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { originalUrl } from "@/lib/client/picture-urls";
import { formatDollars } from "@/lib/domain/money";
import type { Order } from "@/lib/domain/replies/orders";

export function OrderLines({ order }: { order: Order }): ReactElement {
  return (
    <>
      <ul className="divide-line border-line divide-y border-b">
        {order.lines
          .filter((line) => line.kind !== "shipping")
          .map((line) => (
            <li key={line.id} className="flex items-center gap-3 py-2">
              <Thumbnail
                sources={
                  line.restorationId ? [originalUrl(line.restorationId, { size: "thumb" })] : []
                }
                alt=""
                className="w-12 print:hidden"
              />
              <div className="min-w-0 grow">
                <p className="font-semibold">
                  {line.description} {line.quantity > 1 && `× ${line.quantity}`}{" "}
                  {line.isRefunded && <Badge tone="warn">Refunded</Badge>}
                </p>
                <p className="text-muted truncate text-sm">{line.fileName}</p>
              </div>
              <span className="tabular-nums">{formatDollars(line.unitPrice * line.quantity)}</span>
            </li>
          ))}
      </ul>
      <TotalsList totals={order} />
    </>
  );
}
