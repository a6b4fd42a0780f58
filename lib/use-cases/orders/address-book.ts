import { and, desc, eq, ne, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { addressBook } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { type Recipient, recipientKey } from "@/lib/domain/prints/recipient";
import type { AddressEntry } from "@/lib/domain/replies/cart";
import { sha256 } from "@/lib/runtime/secrets";
import { inCustomerTransaction } from "../transaction";

const MAX_ADDRESSES = 100;
/** Her saved address has a key that no recipient has, so no print can overwrite it. */
const OWN_KEY = "own";

function isEntry(userId: string, key: string): SQL | undefined {
  return and(eq(addressBook.userId, userId), eq(addressBook.key, key));
}

function isRecipientOf(userId: string): SQL | undefined {
  return and(eq(addressBook.userId, userId), ne(addressBook.key, OWN_KEY));
}

/** The one used last comes first. */
export async function listAddresses(userId: string): Promise<AddressEntry[]> {
  const db = await getDb();
  const rows = await db
    .select()
    .from(addressBook)
    .where(isRecipientOf(userId))
    .orderBy(desc(addressBook.updatedAt), addressBook.id);
  return rows.map(({ id, recipient }) => ({ id, ...recipient }));
}

const keyOf = (recipient: Recipient): string => sha256(recipientKey(recipient));

/** The same person at the same address is entered once. */
export async function enterAddress(
  db: Database,
  userId: string,
  recipient: Recipient,
  key = keyOf(recipient),
): Promise<AddressEntry> {
  const [{ id }] = await db
    .insert(addressBook)
    .values({ userId, key, recipient })
    .onConflictDoUpdate({
      target: [addressBook.userId, addressBook.key],
      set: { recipient, updatedAt: new Date() },
    })
    .returning();
  return { id, ...recipient };
}

/** Another address under the same name is a correction, and replaces the first. */
export async function correctAddress(
  db: Database,
  userId: string,
  before: Recipient,
  after: Recipient,
): Promise<void> {
  if (before.recipientName === after.recipientName)
    await db.delete(addressBook).where(isEntry(userId, keyOf(before)));
  await enterAddress(db, userId, after);
}

export function keepAddress(userId: string, recipient: Recipient): Promise<AddressEntry> {
  return inCustomerTransaction(userId, async ({ db }) => {
    const entry = await enterAddress(db, userId, recipient);
    if ((await db.$count(addressBook, isRecipientOf(userId))) > MAX_ADDRESSES)
      throw new ShopError(
        "conflict",
        `Your address book is full at ${MAX_ADDRESSES} entries. Please remove one first.`,
      );
    return entry;
  });
}

export async function findSavedAddress(userId: string): Promise<Recipient | null> {
  const db = await getDb();
  const [own] = await db.select().from(addressBook).where(isEntry(userId, OWN_KEY));
  return own?.recipient ?? null;
}

/** Null forgets it. */
export async function saveAddress(userId: string, address: Recipient | null): Promise<void> {
  const db = await getDb();
  if (address) await enterAddress(db, userId, address, OWN_KEY);
  else await db.delete(addressBook).where(isEntry(userId, OWN_KEY));
}

export async function forgetAddress(userId: string, id: string): Promise<void> {
  const db = await getDb();
  const removed = await db
    .delete(addressBook)
    .where(and(eq(addressBook.id, id), eq(addressBook.userId, userId)))
    .returning();
  if (removed.length === 0)
    throw new ShopError("not_found", "That address is no longer in your address book");
}
