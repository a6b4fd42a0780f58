"use client";

import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { orderedPictureUrl } from "@/lib/client/cart/order-queries";
import type { Order, OrderedPrint, OrderLine } from "@/lib/domain/replies/orders";

const ChangePrintDialog = dialogOnDemand(
  async () => (await import("./change-print-dialog")).ChangePrintDialog,
);

export function ChangePrintButton(props: {
  order: Order;
  line: OrderLine;
  print: OrderedPrint;
}): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false);
  const { change, recipient, picture } = props.print;
  if (change === "waiting") return <Notice>We are passing your change to the lab.</Notice>;
  if (!change || !recipient || !picture) return null;
  return (
    <>
      <SmallButton className="print:hidden" onClick={() => setIsOpen(true)}>
        Change Crop or Address
      </SmallButton>
      {isOpen && (
        <ChangePrintDialog
          lineId={props.line.id}
          subject={{ src: orderedPictureUrl(props.line, props.order), size: picture }}
          initialLook={props.print}
          recipient={recipient}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
