import { eq, like, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Database } from "@/db/database";
import { type UserRow, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { containing } from "../listing";

export async function findUser(db: Database, id: string): Promise<UserRow> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  if (!user) throw new ShopError("not_found", "User not found");
  return user;
}

/** Addresses are stored in lower case. */
export function hasEmailContaining(text: string): SQL {
  return like(users.email, containing(text.toLowerCase()));
}

/** The same expression as in `users_name_search_idx`. */
export function hasNameContaining(text: string): SQL {
  return sql`(${users.firstName} || ' ' || ${users.lastName}) ilike ${containing(text)}`;
}

export function isUserWhere(userId: PgColumn, condition: SQL): SQL {
  return sql`${userId} in (select ${users.id} from ${users} where ${condition})`;
}
