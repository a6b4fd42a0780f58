import { like, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { users } from "@/db/schema";
import { containing } from "../listing";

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
