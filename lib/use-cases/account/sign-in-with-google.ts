import { eq } from "drizzle-orm";
import { type UserRow, users } from "@/db/schema";
import type { TrackingData } from "@/lib/domain/marketing/tracking";
import type { GoogleProfile } from "@/lib/domain/schemas/google-profile";
import type { GoogleRefusal } from "@/lib/domain/users/users";
import { inTransaction, type Transaction } from "../transaction";
import { replacePassword } from "./change-password";
import { insertUser } from "./register-user";
import { markVerified } from "./verify-email";

export type GoogleOutcome = { userId: string } | { refusal: GoogleRefusal };

/** Any other address was verified once, and may have changed hands since. */
function doesGoogleVouch({ email, hd }: GoogleProfile): boolean {
  return email.endsWith("@gmail.com") || Boolean(hd);
}

async function linkAccount(
  tx: Transaction,
  user: UserRow,
  profile: GoogleProfile,
): Promise<GoogleOutcome> {
  if (!user.isActive) return { refusal: "deactivated" };
  if (!doesGoogleVouch(profile)) return { refusal: "password_required" };

  const isOwnerUnproven = !user.isEmailVerified || user.googleId !== null;
  // A stranger may have registered this address, and must not keep a way in.
  if (isOwnerUnproven) await replacePassword(tx.db, user.id, null);
  await tx.db.update(users).set({ googleId: profile.sub }).where(eq(users.id, user.id));
  await markVerified(tx, user.id);
  return { userId: user.id };
}

export function signInWithGoogle(
  profile: GoogleProfile,
  tracking: TrackingData,
): Promise<GoogleOutcome> {
  return inTransaction(async (tx): Promise<GoogleOutcome> => {
    const { db } = tx;
    if (profile.email_verified !== true) return { refusal: "unverified_email" };

    const [known] = await db.select().from(users).where(eq(users.googleId, profile.sub));
    if (known) return known.isActive ? { userId: known.id } : { refusal: "deactivated" };

    const [sameAddress] = await db
      .select()
      .from(users)
      .where(eq(users.email, profile.email))
      // Whoever typed the address must not swap it while Google's word is being taken for it.
      .for("no key update");
    if (sameAddress) return linkAccount(tx, sameAddress, profile);

    const user = await insertUser(db, {
      email: profile.email,
      firstName: profile.given_name ?? profile.name ?? profile.email.split("@")[0],
      lastName: profile.family_name ?? "",
      avatar: profile.picture,
      provider: "google",
      googleId: profile.sub,
      isEmailVerified: true,
      tracking,
    });
    return { userId: user.id };
  });
}
