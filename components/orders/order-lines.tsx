import type { ReactElement, ReactNode } from "react";
import { AiLabel, RestoredThumbnail } from "@/components/cart/line-photo";
import { TotalsList } from "@/components/cart/totals-list";
import { type CartLine, isPrint } from "@/components/cart/use-cart-rows";
import { NeededBy } from "@/components/prints/needed-by";
import { PrintFacts } from "@/components/prints/print-facts";
import { PrintMockup } from "@/components/prints/print-mockup";
import { Folded } from "@/components/ui/folded";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { orderedPictureUrl } from "@/lib/client/cart/order-queries";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { formatDollars } from "@/lib/domain/money/money";
import type { Order, OrderedPrint, OrderLine } from "@/lib/domain/replies/orders";
import { describeVersion } from "@/lib/domain/results/options";

/** At checkout, more would push the payment off the screen. */
const MOST_PHOTOS_LISTED = 12;

interface OrderLinesProps {
  order: Order;
  /** At checkout: the cart's lines, which know each photo's chosen version and caption. */
  cartLines?: CartLine[];
  /** What can be done with a print. */
  actionFor?(line: OrderLine, print: OrderedPrint): ReactNode;
}

type LineProps = OrderLinesProps & { line: OrderLine };

function inCart({ line, cartLines }: LineProps): CartLine | undefined {
  return cartLines?.find(({ id }) => id === line.cartItemId);
}

function LinePicture(props: LineProps): ReactElement {
  const { line, order, cartLines } = props;
  const { print, restorationId } = line;
  const item = inCart(props);
  if (item && !isPrint(item)) return <RestoredThumbnail item={item} />;
  const isAwaitingCart = cartLines && !print;
  if (!restorationId || isAwaitingCart)
    return <Thumbnail sources={[]} alt="" className="w-20 print:hidden" />;
  const src = print
    ? orderedPictureUrl(line, order)
    : originalUrl(restorationId, { size: "thumb" });
  if (!print?.picture) return <Thumbnail sources={[src]} alt="" className="w-20 print:hidden" />;
  return <PrintMockup subject={{ src, size: print.picture }} look={print} className="w-20" />;
}

function Line(props: LineProps): ReactElement {
  const { line, actionFor } = props;
  const item = inCart(props);
  return (
    <li className="flex items-start gap-3 py-3">
      <LinePicture {...props} />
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
        <p className="text-muted line-clamp-2 text-sm wrap-anywhere">
          {item?.restoration.title ?? line.fileName}
        </p>
        {line.print && <p className="text-muted text-sm">{describeVersion(line.print.option)}</p>}
        {item && <AiLabel line={item} />}
        {line.print && <PrintFacts {...line.print} />}
        {item && isPrint(item) && <NeededBy item={item} />}
        {line.print && actionFor?.(line, line.print)}
      </div>
    </li>
  );
}

export function OrderLines(props: OrderLinesProps): ReactElement {
  const { order, cartLines } = props;
  const photoLines = order.lines.filter(({ kind }) => kind === "restoration");
  const isFolded = cartLines !== undefined && photoLines.length > MOST_PHOTOS_LISTED;
  const listed = order.lines.filter(({ kind }) =>
    isFolded ? kind === "print" : kind !== "shipping",
  );
  const listOf = (lines: OrderLine[]): ReactElement => (
    <ul className="divide-line border-line divide-y border-b">
      {lines.map((line) => (
        <Line key={line.id} line={line} {...props} />
      ))}
    </ul>
  );
  return (
    <>
      {isFolded && (
        <Folded label={`${photoLines.length} restored photos`}>{listOf(photoLines)}</Folded>
      )}
      {listed.length > 0 && listOf(listed)}
      <TotalsList totals={order} />
    </>
  );
}
