"use client";

import { clsx } from "clsx";
import { Trash2Icon, Undo2Icon } from "lucide-react";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { NeededBy } from "@/components/prints/needed-by";
import { PrintFacts } from "@/components/prints/print-facts";
import { PrintMockup } from "@/components/prints/print-mockup";
import { SmallButton } from "@/components/ui/button";
import { Stepper } from "@/components/ui/stepper";
import { printPictureUrl, sendUntilAnswered, useCartChange } from "@/lib/client/cart/cart-queries";
import { formatDollars } from "@/lib/domain/money/money";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import { describePrint, MAX_COPIES } from "@/lib/domain/prints/catalogue";
import type { CartItem, PrintCartItem } from "@/lib/domain/replies/cart";
import { describeVersion } from "@/lib/domain/results/options";
import { EditPrint } from "./edit-print";
import { AiLabel, RestoredThumbnail } from "./line-photo";

export interface Removal {
  isRemoved: boolean;
  onRemove(): void;
  onPutBack(): void;
}

interface LineCardProps extends Removal {
  picture: ReactNode;
  title: string;
  /** Any length, so it is cut short. */
  photoName?: string;
  details: string[];
  price: number;
  facts?: ReactNode;
  children?: ReactNode;
}

/** Once removed it keeps its size, and Undo lies well away from where Remove was. */
function LineCard(props: LineCardProps): ReactElement {
  const { picture, title, photoName, details, price, facts, children } = props;
  const { isRemoved, onRemove, onPutBack } = props;
  const removeButton = useRef<HTMLButtonElement>(null);
  const undoButton = useRef<HTMLButtonElement>(null);

  function toggle(): void {
    flushSync(isRemoved ? onPutBack : onRemove);
    (isRemoved ? removeButton : undoButton).current?.focus();
  }

  return (
    <li className="card relative p-3 sm:p-3">
      <div className={clsx("flex gap-3", isRemoved && "invisible")}>
        {picture}
        <div className="min-w-0 grow">
          <p className="flex justify-between gap-2 font-semibold">
            <span className="line-clamp-3 min-w-0 wrap-anywhere">{title}</span>
            <span>{formatDollars(price)}</span>
          </p>
          <p className="text-muted truncate text-sm">{photoName}</p>
          {details.map((detail) => (
            <p key={detail} className="text-muted text-sm">
              {detail}
            </p>
          ))}
          {facts}
          <div className="mt-1 flex flex-wrap items-center justify-between gap-2">
            {children}
            <SmallButton
              ref={removeButton}
              variant="quiet"
              className="ml-auto"
              aria-label={`Remove ${title}`}
              onClick={toggle}
            >
              <Trash2Icon /> Remove
            </SmallButton>
          </div>
        </div>
      </div>
      {isRemoved && (
        <div className="absolute inset-3 flex items-center gap-3 select-none">
          <SmallButton
            ref={undoButton}
            className="shrink-0"
            aria-label={`Undo removing ${title}`}
            onClick={toggle}
          >
            <Undo2Icon /> Undo
          </SmallButton>
          <p className="text-muted min-w-0">
            <span className="line-clamp-2 wrap-anywhere">Removed: {title}</span>{" "}
            <span className="block truncate text-sm">{photoName}</span>
          </p>
        </div>
      )}
    </li>
  );
}

export function PhotoLine({
  item,
  number,
  ...removal
}: Removal & { item: CartItem; number: number }): ReactElement {
  const { title, originalFileName } = item.restoration;
  return (
    <LineCard
      {...removal}
      picture={<RestoredThumbnail item={item} />}
      title={title ?? `Restored Photo ${number}`}
      photoName={title ? undefined : originalFileName}
      facts={<AiLabel line={item} />}
      details={[MODE_PLANS[item.mode].name]}
      price={item.price}
    />
  );
}

export function PrintLine({
  item,
  onError,
  ...removal
}: Removal & { item: PrintCartItem; onError(error: Error | null): void }): ReactElement {
  // Each tap counts from the last tap, not from the last reply.
  const [tapped, setTapped] = useState<number | null>(null);
  const newest = useRef(item.copies);
  const saving = useCartChange<void>(
    () =>
      sendUntilAnswered("PUT /cart/print/{id}", { id: item.id, body: { copies: newest.current } }),
    (error) => onError(error),
  );

  function setCopies(copies: number): void {
    onError(null);
    newest.current = copies;
    setTapped(copies);
    // Called only for the last of several taps.
    saving.mutate(undefined, { onSettled: () => setTapped(null) });
  }

  const [isEditing, setIsEditing] = useState(false);
  const name = describePrint(item.productSku, item.frame);
  const copies = tapped ?? item.copies;
  return (
    <LineCard
      {...removal}
      picture={
        <PrintMockup
          subject={{ src: printPictureUrl(item), size: item.picture }}
          look={{ ...item, sku: item.productSku }}
          className="size-20"
        />
      }
      facts={
        <>
          <AiLabel line={item} />
          <PrintFacts {...item} recipient={item} />
          <NeededBy item={item} />
        </>
      }
      title={name}
      photoName={item.restoration.title ?? item.restoration.originalFileName}
      details={[
        describeVersion(item.option),
        ...(item.isEarlierVersion ? ["As it was before your latest change"] : []),
      ]}
      price={item.pricePerCopy * copies}
    >
      <Stepper
        label={`copies of the ${name}`}
        value={copies}
        min={1}
        max={MAX_COPIES}
        onChange={setCopies}
      />
      <SmallButton
        aria-label={`Edit ${name} for ${item.recipientName}`}
        onClick={() => setIsEditing(true)}
      >
        Edit
      </SmallButton>
      {isEditing && <EditPrint item={item} onClose={() => setIsEditing(false)} />}
    </LineCard>
  );
}
