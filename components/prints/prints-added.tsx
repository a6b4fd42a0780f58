"use client";

import { CircleCheckIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";
import { useTimeout } from "@/lib/client/use-timeout";
import { SECOND } from "@/lib/domain/time";

const CLOSE_AFTER = 5 * SECOND;

export function PrintsAdded({ onClose }: { onClose(): void }): ReactElement {
  const [isKeptOpen, setIsKeptOpen] = useState(false);
  useTimeout(onClose, isKeptOpen ? null : CLOSE_AFTER);
  return (
    <div role="status">
      <MessageView
        isSection
        icon={<CircleCheckIcon className="text-good" />}
        title="Added to Cart!"
        actions={
          <>
            <ButtonLink href="/checkout">Go to Checkout</ButtonLink>
            {!isKeptOpen && (
              <Button variant="secondary" onClick={() => setIsKeptOpen(true)}>
                Keep This Open
              </Button>
            )}
          </>
        }
      >
        Go to your cart to review and complete your purchase. Print processing will begin after
        payment.
      </MessageView>
    </div>
  );
}
