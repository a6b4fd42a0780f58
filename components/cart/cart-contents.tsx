"use client";

import { ShoppingCartIcon, Trash2Icon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { ModalFoot } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { MessageView } from "@/components/ui/page-states";
import { Stepper } from "@/components/ui/stepper";
import { Thumbnail } from "@/components/ui/thumbnail";
import { api } from "@/lib/client/api";
import { useCartChange } from "@/lib/client/cart-queries";
import { originalUrl } from "@/lib/client/picture-urls";
import { type Cart, cartCount } from "@/lib/domain/cart";
import { formatDollars } from "@/lib/domain/money";
import { MODE_PLANS } from "@/lib/domain/pricing";
import { MAX_COPIES, PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { COUNTRY_NAMES } from "@/lib/domain/prints/recipient";
import { OPTION_DETAILS } from "@/lib/domain/restorations";
import { TotalsList } from "./totals-list";

interface CartLineProps {
  restorationId: string;
  title: string;
  details: string[];
  price: number;
  onRemove(): void;
  children?: ReactNode;
}

function CartLine({
  restorationId,
  title,
  details,
  price,
  onRemove,
  children,
}: CartLineProps): ReactElement {
  return (
    <li className="card flex gap-3 p-3 sm:p-3">
      <Thumbnail
        sources={[originalUrl(restorationId, { size: "thumb" })]}
        alt=""
        className="size-16"
      />
      <div className="min-w-0 grow">
        <p className="flex justify-between gap-2 font-semibold">
          <span>{title}</span>
          <span>{formatDollars(price)}</span>
        </p>
        {details.map((detail) => (
          <p key={detail} className="text-muted truncate text-sm">
            {detail}
          </p>
        ))}
        <div className="mt-1 flex flex-wrap items-center justify-between gap-2">
          {children}
          <Button
            variant="quiet"
            size="small"
            className="ml-auto"
            aria-label={`Remove ${title}`}
            onClick={onRemove}
          >
            <Trash2Icon /> Remove
          </Button>
        </div>
      </div>
    </li>
  );
}

interface CartContentsProps {
  cart: Cart;
  nextStep: ReactNode;
  onLeave(): void;
}

export function CartContents({ cart, nextStep, onLeave }: CartContentsProps): ReactElement {
  const change = useCartChange((request: Parameters<typeof api>) => api(...request));

  if (cartCount(cart) === 0) {
    return (
      <MessageView
        isSection
        icon={<ShoppingCartIcon />}
        title="Cart is Empty"
        actions={
          <ButtonLink href="/history" onClick={onLeave}>
            See My Photos
          </ButtonLink>
        }
      >
        Restored photos and prints that you add will appear here.
      </MessageView>
    );
  }

  return (
    <>
      <ul className="grow space-y-3">
        {cart.items.map((item, index) => (
          <CartLine
            key={item.id}
            restorationId={item.restorationId}
            title={`Restored Photo ${index + 1}`}
            details={[item.restoration.originalFileName, MODE_PLANS[item.mode].name]}
            price={item.price}
            onRemove={() => change.mutate(["DELETE", `/cart/item/${item.id}`])}
          />
        ))}
        {cart.printItems.map((item) => (
          <CartLine
            key={item.id}
            restorationId={item.restorationId}
            title={PRINT_PRODUCTS[item.productSku].name}
            details={[
              `${item.restoration.originalFileName} (${OPTION_DETAILS[item.option].name})`,
              ...(item.isEarlierVersion ? ["As it was before your latest change"] : []),
              `To ${item.recipientName}, ${COUNTRY_NAMES[item.countryCode]}`,
            ]}
            price={item.totalPrice}
            onRemove={() => change.mutate(["DELETE", `/cart/print/${item.id}`])}
          >
            <Stepper
              label={`copies of the ${PRINT_PRODUCTS[item.productSku].name}`}
              value={item.copies}
              min={1}
              max={MAX_COPIES}
              onChange={(copies) => change.mutate(["PUT", `/cart/print/${item.id}`, { copies }])}
            />
          </CartLine>
        ))}
      </ul>
      <Button
        variant="quiet"
        size="small"
        className="shrink-0"
        onClick={() => change.mutate(["DELETE", "/cart"])}
      >
        Clear Cart
      </Button>
      <ModalFoot>
        {change.error && <Notice tone="bad">Failed to update cart. {change.error.message}</Notice>}
        <TotalsList totals={cart} />
        {nextStep}
      </ModalFoot>
    </>
  );
}
