// What guests may put into storage before it becomes photos. An upload address cannot be called
// back from Blob, so bytes count when they are promised, and only time makes room again.
import { getDb } from "@/db/client";
import { ShopError } from "@/lib/domain/errors";
import { HOUR, SECOND } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { RESERVE } from "@/lib/runtime/disk-space";
import { addToTally, readTally } from "@/lib/use-cases/tallies";
import { inTransaction } from "@/lib/use-cases/transaction";
import { freeDataBytes } from "@/lib/use-cases/files/disk-room";

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

const SHOP_SHARE = { name: "guestBytesByShop", subject: "", allowed: 1024 * MEGABYTE };

export interface GuestSender {
  id: string;
  networkAddress: string;
}

/** An hour's bytes. No one guest, and no one network, can use up what all guests share. */
function sharesOf({ id, networkAddress }: GuestSender) {
  return [
    { name: "guestBytesByGuest", subject: id, allowed: 200 * MEGABYTE },
    { name: "guestBytesByAddress", subject: networkAddress, allowed: 300 * MEGABYTE },
    SHOP_SHARE,
  ];
}

function noRoom(wait = HOUR): ShopError {
  return new ShopError(
    "rate_limited",
    "We have no room for more files from guests just now. Please create a free account, or try again in an hour.",
    { retryAfterSeconds: Math.max(1, Math.ceil(wait / SECOND)) },
  );
}

function hasDiskForGuests(adding: number): boolean {
  return freeDataBytes() >= RESERVE.guests + adding;
}

/** Whether the landing page may ask for a photo: one of the usual size would be taken. */
export async function hasRoomForGuestFile(): Promise<boolean> {
  const bytes = getSettings().limits.uploadBytes;
  const promised = KILOBYTE * (await readTally(await getDb(), SHOP_SHARE));
  return hasDiskForGuests(bytes) && promised + bytes <= SHOP_SHARE.allowed;
}

export function refuseIfNoDiskForGuests(adding = 0): void {
  if (!hasDiskForGuests(adding)) throw noRoom();
}

/** Takes from every share, or from none. */
export async function takeGuestRoom(guest: GuestSender, bytes: number): Promise<void> {
  refuseIfNoDiskForGuests(bytes);
  await inTransaction(async ({ db }) => {
    for (const { allowed, ...tally } of sharesOf(guest)) {
      const { count, resetsAt } = await addToTally(db, tally, HOUR, Math.ceil(bytes / KILOBYTE));
      if (count * KILOBYTE > allowed) throw noRoom(resetsAt.getTime() - Date.now());
    }
  });
}

/** Asks again for each piece, since the disk may have filled since the room was promised. */
export async function* whileGuestsHaveDisk(
  pieces: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  for await (const piece of pieces) {
    refuseIfNoDiskForGuests(piece.length);
    yield piece;
  }
}
