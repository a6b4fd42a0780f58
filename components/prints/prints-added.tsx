"use client";

import { CircleCheckIcon } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { KeepOpenButton } from "@/components/ui/keep-open-button";
import { MessageView } from "@/components/ui/page-states";
import { SECOND } from "@/lib/domain/time";

const CLOSE_AFTER = 5 * SECOND;

export function PrintsAdded({ onClose }: { onClose(): void }): ReactElement {
  return (
    <div role="status">
      <MessageView
        isSection
        icon={<CircleCheckIcon className="text-good" />}
        title="Added to Cart!"
        actions={
          <>
            <ButtonLink href="/checkout">Go to Checkout</ButtonLink>
            <KeepOpenButton closeAfter={CLOSE_AFTER} onClose={onClose} />
          </>
        }
      >
        Go to your cart to review and complete your purchase. Print processing will begin after
        payment.
      </MessageView>
    </div>
  );
}
