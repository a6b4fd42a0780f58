import { and, eq } from "drizzle-orm";
import { mails, users } from "@/db/schema";
import { isGuest } from "@/lib/domain/users/users";
import { getSettings } from "@/lib/env";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import type { Transaction } from "../transaction";
import { type MailContent, renderMail } from "./render-mail";

interface MailOptions {
  /** Names the occasion. A second mail for the same occasion is dropped. */
  onceKey?: string;
  replyTo?: string;
  /** The customer whose words a mail to staff holds. It is deleted with their account. */
  userId?: string;
  /** The support request that it quotes. It is deleted with that. */
  supportRequestId?: string;
  /** Keeps its link from the staff, who could sign in with it. */
  isPrivate?: boolean;
}

/** For an address that need not belong to an account. */
export async function queueMail(
  tx: Transaction,
  addressee: { to: string; userId?: string },
  content: MailContent,
  options: MailOptions,
): Promise<string | null> {
  const rendered = renderMail(content, await readShopIdentity(tx.db));
  const [mail] = await tx.db
    .insert(mails)
    .values({ ...addressee, ...options, ...rendered })
    .onConflictDoNothing()
    .returning({ id: mails.id });
  if (!mail) return null;
  tx.enqueue({ name: "send-mail", id: mail.id });
  return mail.id;
}

/** Returns the mail's id, or null for a guest, or if the account is gone or has had this mail already. */
export async function mailUser(
  tx: Transaction,
  userId: string | null,
  content: MailContent,
  options: MailOptions = {},
): Promise<string | null> {
  if (!userId) return null;
  const [user] = await tx.db.select().from(users).where(eq(users.id, userId));
  if (!user || isGuest(user)) return null;
  return queueMail(tx, { to: user.email, userId }, content, options);
}

async function shopAddresses({ db }: Transaction): Promise<string[]> {
  const { supportEmail } = getSettings().shop;
  if (supportEmail) return [supportEmail];
  const admins = await db
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.role, "admin"), eq(users.isActive, true)));
  // A new local shop has nobody yet, and its outbox keeps the mail for whoever comes.
  return admins.length > 0 ? admins.map((admin) => admin.email) : ["owner@localhost"];
}

/** To the support address, or without one to every admin. */
export async function mailShop(
  tx: Transaction,
  content: MailContent,
  options: MailOptions = {},
): Promise<void> {
  for (const [index, to] of (await shopAddresses(tx)).entries()) {
    const onceKey = options.onceKey && `${options.onceKey}:${index}`;
    await queueMail(tx, { to }, content, { ...options, onceKey });
  }
}

/** To every artist, or without any to the shop. */
export async function mailArtists(
  tx: Transaction,
  content: MailContent,
  onceKey: string,
): Promise<void> {
  const artists = await tx.db
    .select({ id: users.id, email: users.email })
    .from(users)
    .where(and(eq(users.role, "artist"), eq(users.isActive, true)));
  if (artists.length === 0) return mailShop(tx, content, { onceKey });

  for (const { id, email } of artists)
    await queueMail(tx, { to: email, userId: id }, content, { onceKey: `${onceKey}:${id}` });
}
