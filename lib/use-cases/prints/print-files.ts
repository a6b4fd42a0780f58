import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type OrderLineRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { giftOf } from "@/lib/domain/prints/gift";
import { OPEN_PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import { getSettings } from "@/lib/env";
import { makeGiftCard } from "@/lib/imaging/gift-card";
import { makePrintFile } from "@/lib/imaging/print-file";
import { inHeavyTurn } from "@/lib/providers/jobs";
import { getStorage, isStored, readStored } from "@/lib/providers/storage";
import { secretsMatch } from "@/lib/runtime/secrets";
import { ensureFullSize } from "@/lib/use-cases/results/records/full-size";
import { noteOwed } from "@/lib/use-cases/results/records/owed-files";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { KEEPS_CRASHING, keepsCrashing } from "@/lib/use-cases/results/records/crashes";
import { cancelRemoval } from "../files/folder-removals";
import { JPEG, type ServedFile, serveStored } from "../files/served-file";
import { printFileKey, printFolder, resultKey, type ResultVersion } from "../files/storage-keys";
import { loadParcel, type Parcel } from "@/lib/use-cases/prints/parcels/parcel";

/** The lab has no login, so knowing this address is its permission. */
export function labAddressOf({ id, secret }: Parcel): string {
  return `${getSettings().appUrl}/api/prints/${id}/${secret}`;
}

export async function findParcelBySecret(printOrderId: string, secret: string): Promise<Parcel> {
  const parcel = await loadParcel(await getDb(), printOrderId);
  if (!parcel || !secretsMatch(secret, parcel.secret))
    throw new ShopError("not_found", "Print order not found");
  return parcel;
}

export const GIFT_CARD_FILE = "card.jpg";

function fileKeyOf(printOrderId: string, { id, printRevision }: OrderLineRow): string {
  return printFileKey(printOrderId, printRevision ? `${id}-${printRevision}` : id);
}

/** Nobody asks for a print's job: every start of the shop sends it again. */
async function refuseIfItKeepsCrashing(result: ResultVersion): Promise<void> {
  const db = await getDb();
  if ((await findVersion(db, result))?.fullSize === "stored") return;
  if (!(await db.$count(photos, and(eq(photos.id, result.id), keepsCrashing())))) return;
  // That lists the photo under Needs Attention, where Retry lets it start again.
  await noteOwed(db, result);
  throw new Error(KEEPS_CRASHING);
}

/** Skips the files that exist, so that a retry of a large order gets further each time. */
export async function preparePrintFiles(printOrderId: string): Promise<void> {
  const db = await getDb();
  const parcel = await loadParcel(db, printOrderId);
  if (parcel?.status !== "queued") return;
  await cancelRemoval(db, printFolder(printOrderId));

  const storage = getStorage();
  const gift = giftOf(parcel.wanted);
  if (gift) await storage.put(printFileKey(printOrderId, "card"), await makeGiftCard(gift.message));
  for (const line of parcel.wanted) {
    const { id, print, restorationId } = line;
    const key = fileKeyOf(printOrderId, line);
    if (await isStored(key)) continue;

    if (!print || !restorationId) throw new Error(`The photo of print line ${id} is gone`);
    const result = { id: restorationId, version: print.version };
    await refuseIfItKeepsCrashing(result);
    const photoKey = resultKey(result, print.option, "full.png");
    await ensureFullSize(result, photoKey);
    await inHeavyTurn(async () => {
      const photo = await readStored(photoKey);
      await storage.put(key, await makePrintFile(photo, PRINT_PRODUCTS[print.sku], print));
    });
  }
}

/** A link has no expiry date: it works until the order ships or the print is withdrawn. */
export async function getPrintFile(
  printOrderId: string,
  secret: string,
  fileName: string,
): Promise<ServedFile> {
  const parcel = await findParcelBySecret(printOrderId, secret);
  const isOpen = OPEN_PRINT_STATUSES.includes(parcel.status);
  if (isOpen && fileName === GIFT_CARD_FILE && giftOf(parcel.wanted))
    return serveStored(printFileKey(printOrderId, "card"), fileName, JPEG);
  const line = parcel.wanted.find(({ id }) => fileName === `${id}.jpg`);
  if (!line || !isOpen) throw new ShopError("not_found", "Print file not found");
  return serveStored(fileKeyOf(printOrderId, line), fileName, JPEG);
}
