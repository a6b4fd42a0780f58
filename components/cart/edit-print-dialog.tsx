"use client";

import { type ReactElement, useState } from "react";
import { AddressForm } from "@/components/prints/address-form";
import { LookControls } from "@/components/prints/look-controls";
import { ParcelOptions } from "@/components/prints/parcel-options";
import {
  type ParcelChoices,
  PLAIN_PARCEL,
  type PrintLook,
} from "@/components/prints/print-choices";
import { PrintMockup } from "@/components/prints/print-mockup";
import { SoftPrintWarning } from "@/components/prints/sharpness";
import { CancelButton, Modal } from "@/components/ui/modal";
import { TickBox } from "@/components/ui/tick-box";
import {
  printPictureUrl,
  sendUntilAnswered,
  useCart,
  useCartChange,
} from "@/lib/client/cart-queries";
import { countOf } from "@/lib/domain/plural";
import { parcelKey } from "@/lib/domain/prints/delivery";
import { type Recipient, recipientOf } from "@/lib/domain/prints/recipient";
import type { PrintCartItem } from "@/lib/domain/replies/cart";

interface EditPrintDialogProps {
  item: PrintCartItem;
  onClose(): void;
}

const parcelOf = (item: PrintCartItem): string =>
  parcelKey({ recipient: item, delivery: item.delivery });

export function EditPrintDialog({ item, onClose }: EditPrintDialogProps): ReactElement {
  const { productSku: sku, fit, cropPosition, frame, delivery, picture } = item;
  const recipient = recipientOf(item);
  const [look, setLook] = useState<PrintLook>({ sku, fit, cropPosition, frame });
  const [choices, setChoices] = useState<ParcelChoices>({
    delivery,
    gift: item.gift ?? PLAIN_PARCEL.gift,
  });
  const [usesLatestVersion, setUsesLatestVersion] = useState(false);
  const [movesParcel, setMovesParcel] = useState(true);
  const inCart = useCart().data?.printItems ?? [];
  const [companions] = useState(
    inCart.filter((other) => other.id !== item.id && parcelOf(other) === parcelOf(item)),
  );
  const changeLook = (change: Partial<PrintLook>): void => setLook({ ...look, ...change });

  const saving = useCartChange(async (address: Recipient) => {
    const parcel = { ...choices, recipient: address };
    await sendUntilAnswered("PUT /cart/print/{id}", {
      id: item.id,
      body: { ...look, ...parcel, usesLatestVersion },
    });
    for (const { id } of movesParcel ? companions : [])
      await sendUntilAnswered("PUT /cart/print/{id}", { id, body: parcel });
  });

  return (
    <Modal title="Edit Print" onClose={onClose} className="max-w-2xl">
      <PrintMockup
        subject={{ src: printPictureUrl(item), size: picture }}
        look={look}
        onMove={(cropPosition) => changeLook({ cropPosition })}
        className="w-56 self-center"
      />
      <SoftPrintWarning detail={picture.detail} look={look} />
      <LookControls size={picture} look={look} onChange={changeLook} />
      {item.isEarlierVersion && (
        <TickBox
          label="Print the photo with my latest changes"
          checked={usesLatestVersion}
          onChange={(event) => setUsesLatestVersion(event.target.checked)}
        />
      )}
      <AddressForm
        initial={recipient}
        submitLabel="Save Changes"
        onSubmit={(address) => saving.mutateAsync(address).then(onClose)}
        otherActions={() => <CancelButton />}
      >
        <ParcelOptions recipient={recipient} choices={choices} onChange={setChoices} />
        {companions.length > 0 && (
          <TickBox
            label={`Use this address and shipping for the ${countOf(companions.length, "other print")} in this parcel too`}
            checked={movesParcel}
            onChange={(event) => setMovesParcel(event.target.checked)}
          />
        )}
      </AddressForm>
    </Modal>
  );
}
