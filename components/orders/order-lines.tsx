import type { ReactElement, ReactNode } from "react";
import { TotalsList } from "@/components/cart/totals-list";
import { PrintFacts } from "@/components/prints/print-facts";
import { PrintMockup } from "@/components/prints/print-mockup";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { orderedPictureUrl } from "@/lib/client/cart/order-queries";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { formatDollars } from "@/lib/domain/money/money";
import type { Order, OrderedPrint, OrderLine } from "@/lib/domain/replies/orders";
import { describeVersion } from "@/lib/domain/results/options";

function LinePicture({ line, order }: { line: OrderLine; order: Order }): ReactElement {
  const { print, restorationId } = line;
  if (!restorationId) return <Thumbnail sources={[]} alt="" className="w-20 print:hidden" />;
  const src = print
    ? orderedPictureUrl(line, order)
    : originalUrl(restorationId, { size: "thumb" });
  if (!print?.picture) return <Thumbnail sources={[src]} alt="" className="w-20 print:hidden" />;
  return <PrintMockup subject={{ src, size: print.picture }} look={print} className="w-20" />;
}

interface OrderLinesProps {
  order: Order;
  /** What can be done with a print. */
  actionFor?(line: OrderLine, print: OrderedPrint): ReactNode;
}

export function OrderLines({ order, actionFor }: OrderLinesProps): ReactElement {
  return (
    <>
      <ul className="divide-line border-line divide-y border-b">
        {order.lines
          .filter((line) => line.kind !== "shipping")
          .map((line) => (
            <li key={line.id} className="flex items-start gap-3 py-3">
              <LinePicture line={line} order={order} />
              <div className="min-w-0 grow space-y-1">
                <div className="flex justify-between gap-3">
                  <p className="font-semibold">
                    {line.description} {line.quantity > 1 && `× ${line.quantity}`}{" "}
                    {line.isRefunded && <Badge tone="warn">Refunded</Badge>}
                  </p>
                  <span className="shrink-0 tabular-nums">
                    {formatDollars(line.unitPrice * line.quantity)}
                  </span>
                </div>
                <p className="text-muted truncate text-sm">{line.fileName}</p>
                {line.print && (
                  <p className="text-muted text-sm">{describeVersion(line.print.option)}</p>
                )}
                {line.print && <PrintFacts {...line.print} />}
                {line.print && actionFor?.(line, line.print)}
              </div>
            </li>
          ))}
      </ul>
      <TotalsList totals={order} />
    </>
  );
}
