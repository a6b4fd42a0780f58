import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/notice";
import { describeDay, type Timing, timingOf } from "@/lib/domain/prints/delivery";
import type { PrintCartItem } from "@/lib/domain/replies/cart";

const TIMINGS: Record<Timing, { tone: Tone; text: string }> = {
  in_time: { tone: "good", text: "Should make it" },
  uncertain: { tone: "warn", text: "May be late" },
  late: { tone: "bad", text: "Too late" },
};

export function TimingBadge({ timing }: { timing: Timing }): ReactNode {
  return <Badge tone={TIMINGS[timing].tone}>{TIMINGS[timing].text}</Badge>;
}

/** The estimate is today's, so a cart that has waited is judged anew. */
export function NeededBy({ item: { neededBy, arrival } }: { item: PrintCartItem }): ReactNode {
  return (
    neededBy && (
      <p className="text-sm font-semibold">
        Needed by {describeDay(neededBy)}: <TimingBadge timing={timingOf(arrival, neededBy)} />
      </p>
    )
  );
}
