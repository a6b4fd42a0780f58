"use client";

import { ShoppingCartIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { RefundPromise } from "@/components/help/refund-promise";
import { Button, ButtonLink, SmallButton } from "@/components/ui/button";
import { ModalFoot } from "@/components/ui/modal-foot";
import { Notice } from "@/components/ui/notice";
import { MessageView } from "@/components/ui/page-states";
import { useIsCartChanging } from "@/lib/client/cart/cart-queries";
import type { Cart } from "@/lib/domain/replies/cart";
import { PhotoLine, PrintLine } from "./cart-lines";
import { CouponForm } from "./coupon-form";
import { TotalsList } from "./totals-list";
import { isPrint, useCartRows } from "./use-cart-rows";

interface CartContentsProps {
  cart: Cart;
  nextStep: ReactNode;
  onLeave(): void;
}

export function CartContents({ cart, nextStep, onLeave }: CartContentsProps): ReactElement {
  const [error, setError] = useState<Error | null>(null);
  const { rows, remove, clear, putBack } = useCartRows(cart, setError);
  const isChanging = useIsCartChanging();
  const isEmpty = rows.every(({ isRemoved }) => isRemoved);

  const toPhotos = (
    <ButtonLink href="/history" onClick={onLeave}>
      See My Photos
    </ButtonLink>
  );
  if (rows.length === 0) {
    return (
      <MessageView isSection icon={<ShoppingCartIcon />} title="Cart is Empty" actions={toPhotos}>
        Restored photos and prints that you add will appear here.
      </MessageView>
    );
  }

  return (
    <>
      <ul className="grow space-y-3">
        {rows.map(({ line, isRemoved }, index) => {
          const removal = {
            isRemoved,
            onRemove: () => remove(line),
            onPutBack: () => putBack([line]),
          };
          return isPrint(line) ? (
            <PrintLine key={line.id} item={line} onError={setError} {...removal} />
          ) : (
            <PhotoLine key={line.id} item={line} number={index + 1} {...removal} />
          );
        })}
      </ul>
      {!isEmpty && <RefundPromise of={cart.printItems.length > 0 ? "both" : "restoration"} />}
      {!isEmpty && <CouponForm />}
      {!isEmpty && (
        <SmallButton variant="quiet" className="shrink-0" onClick={clear}>
          Clear Cart
        </SmallButton>
      )}
      <ModalFoot>
        {error && <Notice tone="bad">Failed to update cart. {error.message}</Notice>}
        {isEmpty ? (
          <>
            <h2 className="text-center text-2xl">Cart is Empty</h2>
            {rows.length > 1 && (
              <Button variant="secondary" onClick={() => putBack(rows.map(({ line }) => line))}>
                Put Everything Back
              </Button>
            )}
            {toPhotos}
          </>
        ) : (
          <>
            <div aria-busy={isChanging} className="aria-busy:text-muted">
              <TotalsList totals={cart} />
            </div>
            {nextStep}
          </>
        )}
      </ModalFoot>
    </>
  );
}
