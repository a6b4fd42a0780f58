"use client";

import { ShieldCheckIcon } from "lucide-react";
import type { ReactElement } from "react";
import { useShop } from "@/lib/client/ui/shop-context";
import { countOf } from "@/lib/domain/plural";

interface RefundPromiseProps {
  /** What the price beside it is for. */
  of?: "restoration" | "print" | "both";
}

/** The refund policy in a line, to stand beside a price. Keep the two in step. */
export function RefundPromise({ of = "restoration" }: RefundPromiseProps): ReactElement {
  const { refundDays } = useShop();
  const days = countOf(refundDays, "day");
  return (
    <p className="flex gap-2 text-left text-sm">
      <ShieldCheckIcon className="text-good size-5 shrink-0" />
      <span>
        {of !== "print" &&
          `Not happy with a photo you bought? Tell us within ${days} and we refund it. `}
        {of !== "restoration" &&
          `A print that is damaged, wrong or lost is reprinted or refunded if you tell us within ${days} of shipping. `}
        <a href="/refund-policy" target="_blank" className="link whitespace-nowrap">
          Our promise
        </a>
      </span>
    </p>
  );
}
