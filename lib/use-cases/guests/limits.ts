import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { ShopError } from "@/lib/domain/errors";
import {
  ACCOUNT_REASONS,
  describeGuestExcess,
  GUEST_DAYS,
  GUEST_PHOTOS,
} from "@/lib/domain/users/guests";
import type { Allowance } from "@/lib/domain/replies/photos";
import type { Mode } from "@/lib/domain/photos/photos";
import { DAY, SECOND } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import { addToTally, readTally, type Tally } from "@/lib/use-cases/tallies";
import { LOGIN_LIFETIME } from "@/lib/use-cases/users/logins";

const SHOP_PHOTOS: Tally = { name: "guestPhotosByShop", subject: "" };
/** Longer than a guest can last, so that deleting a photo never makes room. */
const GUEST_MEMORY = LOGIN_LIFETIME;

function photosOf(guestId: string): Tally {
  return { name: "guestPhotosByGuest", subject: guestId };
}

function tooManyGuests(cause: string): ShopError {
  return new ShopError(
    "rate_limited",
    `${cause} Please create a free account, or come back tomorrow.`,
    { retryAfterSeconds: DAY / SECOND },
  );
}

function shopIsFull(): ShopError {
  return tooManyGuests("We cannot take more photos from guests today.");
}

async function shopRoom(db: Database): Promise<number> {
  return getSettings().limits.dailyGuestPhotos - (await readTally(db, SHOP_PHOTOS));
}

export async function guestAllowance(db: Database, guestId: string): Promise<Allowance> {
  const used = await readTally(db, photosOf(guestId));
  return { limit: GUEST_PHOTOS, remaining: Math.max(0, GUEST_PHOTOS - used) };
}

/** How many photos the landing page may offer. Null while the shop takes none from guests. */
export async function guestRoomFor(guestId: string | undefined): Promise<number | null> {
  const db = await getDb();
  if (!(await readShopIdentity(db)).allowsGuests || (await shopRoom(db)) <= 0) return null;
  return guestId ? (await guestAllowance(db, guestId)).remaining : GUEST_PHOTOS;
}

async function refuseIfShopIsClosed(db: Database, adding: number): Promise<void> {
  if (!(await readShopIdentity(db)).allowsGuests)
    throw new ShopError("forbidden", "Please create a free account to restore a photo.");
  if (adding > (await shopRoom(db))) throw shopIsFull();
}

export async function countNewGuest(networkAddress: string): Promise<void> {
  const db = await getDb();
  await refuseIfShopIsClosed(db, 1);
  const { count } = await addToTally(db, { name: "guestsByAddress", subject: networkAddress }, DAY);
  if (count > getSettings().limits.dailyGuestsPerAddress)
    throw tooManyGuests("Many guests have come from your network today.");
}

export async function refuseIfOverGuestLimit(
  db: Database,
  guestId: string,
  mode: Mode,
  adding: number,
): Promise<void> {
  if (mode !== "ai") throw new ShopError("account_required", ACCOUNT_REASONS.artist);
  const { remaining } = await guestAllowance(db, guestId);
  if (adding > remaining) {
    throw new ShopError("rate_limited", describeGuestExcess(remaining), {
      retryAfterSeconds: (GUEST_DAYS * DAY) / SECOND,
    });
  }
  await refuseIfShopIsClosed(db, adding);
}

/** In the transaction that saves the photos, which it undoes if another guest took the last place. */
export async function countGuestPhotos(
  db: Database,
  guestId: string,
  added: number,
): Promise<void> {
  await addToTally(db, photosOf(guestId), GUEST_MEMORY, added);
  const { count } = await addToTally(db, SHOP_PHOTOS, DAY, added);
  if (count > getSettings().limits.dailyGuestPhotos) throw shopIsFull();
}
