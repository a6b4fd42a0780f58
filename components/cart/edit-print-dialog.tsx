"use client";

import { type ReactElement, useState } from "react";
import { AddressForm } from "@/components/prints/address-form";
import { DeliveryChoice } from "@/components/prints/delivery-choice";
import { GiftMessage } from "@/components/prints/gift-message";
import { CropControls, FrameChoice } from "@/components/prints/look-controls";
import { plainLook, type PrintLook } from "@/components/prints/print-choices";
import { PrintMockup } from "@/components/prints/print-mockup";
import { SoftPrintWarning } from "@/components/prints/sharpness";
import { useSavedAddressCorrection } from "@/components/prints/use-saved-address-correction";
import { CancelButton, type Closable, Modal } from "@/components/ui/modal";
import { TickBox } from "@/components/ui/tick-box";
import {
  printPictureUrl,
  sendUntilAnswered,
  useCart,
  useCartChange,
} from "@/lib/client/cart/cart-queries";
import { resultUrl } from "@/lib/client/api/picture-urls";
import { countOf } from "@/lib/domain/plural";
import { parcelKey } from "@/lib/domain/prints/delivery";
import {
  askForCardEmail,
  lacksCardEmail,
  type ParcelChoices,
  planParcel,
} from "@/lib/domain/prints/plan-parcel";
import { type Recipient, recipientOf, withParcelsEmail } from "@/lib/domain/prints/recipient";
import type { PrintCartItem } from "@/lib/domain/replies/cart";
import { isSameSize } from "@/lib/domain/size";

const parcelOf = (item: PrintCartItem): string =>
  parcelKey({ recipient: item, delivery: item.delivery });

function pictureUrlOf(item: PrintCartItem, isLatest: boolean): string {
  if (!isLatest) return printPictureUrl(item);
  const photo = { id: item.restorationId, ...item.latestPicture };
  return resultUrl(photo, item.option, { size: "thumb" });
}

export function EditPrintDialog({
  item,
  onClose,
}: Closable<{ item: PrintCartItem }>): ReactElement {
  const { productSku: sku, fit, cropPosition, frame, delivery, latestPicture } = item;
  const inCart = useCart().data?.printItems ?? [];
  const [others] = useState(inCart.filter((other) => other.id !== item.id));
  const [companions] = useState(others.filter((other) => parcelOf(other) === parcelOf(item)));
  const [recipient] = useState(withParcelsEmail(recipientOf(item), companions));
  const [typed, setTyped] = useState(recipient);
  const [lookChange, setLookChange] = useState<Partial<PrintLook>>({});
  const [choices, setChoices] = useState<ParcelChoices>({
    delivery,
    gift: item.gift ?? undefined,
    neededBy: item.neededBy ?? "",
  });
  const [usesLatestVersion, setUsesLatestVersion] = useState(false);
  const [movesParcel, setMovesParcel] = useState(true);
  const correction = useSavedAddressCorrection(recipient, typed);

  const moved = movesParcel ? companions : [];
  const staying = others.filter((other) => !moved.includes(other));
  const planned = planParcel(typed, choices, staying);

  const picture = usesLatestVersion ? latestPicture : item.picture;
  const framing = isSameSize(picture, item.picture)
    ? { fit, cropPosition }
    : plainLook(sku, latestPicture);
  const look = { ...framing, sku, frame, ...lookChange };
  const changeLook = (change: Partial<PrintLook>): void =>
    setLookChange({ ...lookChange, ...change });

  const saving = useCartChange(async (address: Recipient) => {
    if (lacksCardEmail(planned)) throw new Error(askForCardEmail(planned));
    const { neededBy } = planned;
    const parcel = { delivery: choices.delivery, gift: choices.gift, neededBy, recipient: address };
    await sendUntilAnswered("PUT /cart/print/{id}", {
      id: item.id,
      body: { ...look, ...parcel, usesLatestVersion },
    });
    for (const { id } of moved)
      await sendUntilAnswered("PUT /cart/print/{id}", { id, body: parcel });
    correction.save(address);
  });

  return (
    <Modal
      title="Edit Print"
      onClose={onClose}
      hasUnsavedWork={
        look.fit !== fit ||
        look.cropPosition !== cropPosition ||
        look.frame !== frame ||
        choices.delivery !== delivery ||
        usesLatestVersion
      }
      className="max-w-2xl"
    >
      <PrintMockup
        subject={{ src: pictureUrlOf(item, usesLatestVersion), size: picture }}
        look={look}
        onMove={(position) => changeLook({ cropPosition: position })}
        className="w-56 self-center"
      />
      <SoftPrintWarning detail={picture.detail} look={look} />
      <FrameChoice look={look} onChange={changeLook} />
      <CropControls size={picture} look={look} onChange={changeLook} />
      {item.isEarlierVersion && (
        <TickBox
          label="Print the photo with my latest changes"
          checked={usesLatestVersion}
          onTick={setUsesLatestVersion}
        />
      )}
      <AddressForm
        initial={recipient}
        submitLabel="Save Changes"
        onChange={setTyped}
        onSubmit={(address) => saving.mutateAsync(address).then(onClose)}
        otherActions={<CancelButton />}
      >
        {correction.tickBox}
        <DeliveryChoice parcel={planned} onChange={setChoices} />
        <GiftMessage parcel={planned} onChange={setChoices} />
        {companions.length > 0 && (
          <TickBox
            label={`Use this address and shipping for the ${countOf(companions.length, "other print")} in this parcel too`}
            checked={movesParcel}
            onTick={setMovesParcel}
          />
        )}
      </AddressForm>
    </Modal>
  );
}
