import { eq, inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import { printCartItems, type PrintCartRow, type PhotoRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { idsOf } from "@/lib/domain/lists";
import { deliveriesOnSale, type PriceList } from "@/lib/domain/money/price-list";
import { automaticFraming, completeFraming } from "@/lib/domain/prints/automatic-framing";
import { detailOfOption, sizeOfOption } from "@/lib/domain/prints/best-option";
import { frameColourOf, PRINT_PRODUCTS, type PrintSku } from "@/lib/domain/prints/catalogue";
import { type Delivery, DELIVERY_NAMES, parcelKey } from "@/lib/domain/prints/delivery";
import { type Gift, giftOf } from "@/lib/domain/prints/gift";
import type { Framing } from "@/lib/domain/prints/layout";
import { isCorrectionOf } from "@/lib/domain/prints/recipient";
import type { PrintCartItem } from "@/lib/domain/replies/cart";
import type { ResultOption } from "@/lib/domain/results/options";
import { headsOnResult } from "@/lib/domain/results/result-heads";
import type { NewPrint, PrintChange } from "@/lib/domain/schemas/cart";
import { isSameSize } from "@/lib/domain/size";
import { findPrintablePhoto } from "@/lib/use-cases/photos/relatives-prints";
import { checkOption } from "@/lib/use-cases/results/serve/result-files";
import { refuseIfBeingApplied } from "@/lib/use-cases/results/make/find-touch-up";
import { refuseIfOverfull } from "./add-to-cart";
import { itemNotFound } from "./change-cart";
import { editCart } from "./edit-cart";
import { presentPrintItem } from "./get-cart";
import { loadCart, type StoredCart } from "./load-cart";
import { changeRemovedPrints } from "./removed-prints";

/** The picture as it is now. A later touch-up leaves the print alone. */
async function pinPicture(
  db: Database,
  photo: PhotoRow,
  asked?: ResultOption,
): Promise<Pick<PrintCartRow, "option" | "version" | "picture">> {
  await refuseIfBeingApplied(db, photo.id);
  const option = checkOption(photo, asked);
  const picture = { ...sizeOfOption(photo, option), detail: detailOfOption(photo, option) };
  return { option, version: photo.version, picture };
}

function frameAnew(
  photo: PhotoRow,
  { option, sku }: Pick<PrintCartRow, "option" | "sku">,
  asked: Partial<Framing>,
): Framing {
  const picture = { ...sizeOfOption(photo, option), heads: headsOnResult(photo, option) };
  return completeFraming(asked, automaticFraming(picture, PRINT_PRODUCTS[sku]));
}

function refuseIfNotOnSale(prices: PriceList, sku: PrintSku): void {
  if (prices.prints[sku] === null)
    throw new ShopError("conflict", `The ${PRINT_PRODUCTS[sku].name} is not on sale just now.`);
}

function checkDelivery(prices: PriceList, delivery: Delivery): Delivery {
  if (deliveriesOnSale(prices).includes(delivery)) return delivery;
  throw new ShopError("conflict", `${DELIVERY_NAMES[delivery]} shipping is not on offer just now.`);
}

export function findPrint({ prints }: StoredCart, itemId: string): StoredCart["prints"][number] {
  const line = prints.find(({ item }) => item.id === itemId);
  if (!line) throw itemNotFound();
  return line;
}

/** A parcel holds one card, so all its prints get the gift message: the given one, or the one it has. */
async function finishSaving(
  db: Database,
  userId: string,
  itemId: string,
  given: Gift | null | undefined,
): Promise<PrintCartItem> {
  await refuseIfOverfull(db, userId);
  const cart = await loadCart(db, userId);
  const { item, photo } = findPrint(cart, itemId);
  const parcel = cart.prints
    .map((line) => line.item)
    .filter((other) => parcelKey(other) === parcelKey(item));
  const gift = given === undefined ? giftOf(parcel) : given;
  await db
    .update(printCartItems)
    .set({ gift })
    .where(inArray(printCartItems.id, idsOf(parcel)));
  // A removed print keeps a card that she has neither replaced nor taken out.
  if (gift || giftOf(parcel)) await changeRemovedPrints(db, cart.prices, item, { gift });
  return presentPrintItem({ item: { ...item, gift }, photo }, cart.prices);
}

/** With an `id`, sending the print again replaces that line, so a retry cannot double it. */
export function addPrintToCart(userId: string, print: NewPrint): Promise<PrintCartItem> {
  const {
    id,
    restorationId,
    option,
    productSku,
    copies,
    fit,
    cropPosition,
    frame,
    delivery = "budget",
    neededBy = null,
    gift,
    ...recipient
  } = print;
  return editCart(userId, async (db) => {
    const photo = await findPrintablePhoto(db, userId, restorationId);
    const { items, prices } = await loadCart(db, userId);
    if (!photo.paidOrderId && !items.some((line) => line.photo.id === photo.id)) {
      throw new ShopError(
        "payment_required",
        "Please pay for this restoration, or add it to your cart, before ordering prints of it",
      );
    }
    refuseIfNotOnSale(prices, productSku);
    const pinned = await pinPicture(db, photo, option);
    const line = {
      restorationId,
      recipient,
      ...pinned,
      sku: productSku,
      copies,
      ...frameAnew(photo, { option: pinned.option, sku: productSku }, { fit, cropPosition }),
      frame: frameColourOf(productSku, frame),
      delivery: checkDelivery(prices, delivery),
      neededBy,
      gift: null,
    };
    const [item] = await db
      .insert(printCartItems)
      .values({ id, userId, ...line })
      .onConflictDoUpdate({
        target: printCartItems.id,
        set: { ...line, removedAt: null },
        setWhere: eq(printCartItems.userId, userId),
      })
      .returning();
    if (!item) throw new ShopError("not_found", "That item is not in your cart");
    return finishSaving(db, userId, item.id, gift);
  });
}

export function changePrint(
  userId: string,
  itemId: string,
  change: PrintChange,
): Promise<PrintCartItem> {
  const { usesLatestVersion, frame, delivery, gift, ...plain } = change;
  return editCart(userId, async (db) => {
    const cart = await loadCart(db, userId);
    const { item, photo } = findPrint(cart, itemId);
    // A crop that was placed on one shape of picture could cut through a head on another.
    const isReshaped =
      usesLatestVersion && !isSameSize(item.picture, sizeOfOption(photo, item.option));
    const destination = {
      recipient: plain.recipient ?? item.recipient,
      delivery: checkDelivery(cart.prices, delivery ?? item.delivery),
    };
    await db
      .update(printCartItems)
      .set({
        ...plain,
        ...destination,
        ...(isReshaped && frameAnew(photo, item, plain)),
        ...(usesLatestVersion && (await pinPicture(db, photo, item.option))),
        frame: frameColourOf(item.sku, frame ?? item.frame),
      })
      .where(eq(printCartItems.id, itemId));
    // Removed prints stay with their parcel, and so move when the last of it does.
    const isLastOfParcel = !cart.prints.some(
      (other) => other.item.id !== item.id && parcelKey(other.item) === parcelKey(item),
    );
    if (isLastOfParcel && isCorrectionOf(item.recipient, destination.recipient))
      await changeRemovedPrints(db, cart.prices, item, destination);
    return finishSaving(db, userId, itemId, gift);
  });
}
