import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type UserRow, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Credentials } from "@/lib/domain/schemas/account";
import { GOOGLE_REFUSALS } from "@/lib/domain/users/users";
import { countAttempt, forgetAttempts } from "../rate-limit";
import { isRightPassword } from "./passwords";

/** Every password check goes through here, so that they all share one limit on guessing. */
export async function tryPassword(
  email: string,
  password: string,
  hash: string | null | undefined,
): Promise<boolean> {
  await countAttempt("passwordByAccount", email);
  const isRight = await isRightPassword(password, hash);
  if (isRight) await forgetAttempts("passwordByAccount", email);
  return isRight;
}

export async function checkCredentials({ email, password }: Credentials): Promise<UserRow> {
  const db = await getDb();
  const [user] = await db.select().from(users).where(eq(users.email, email));
  if (!(await tryPassword(email, password, user?.passwordHash))) {
    throw new ShopError("wrong_credentials", "Invalid email or password");
  }
  if (!user.isActive) throw new ShopError("forbidden", GOOGLE_REFUSALS.deactivated);
  return user;
}
