import { and, like, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { getDb } from "@/db/client";
import { PLAIN_NAME, plainSpellingOf } from "@/db/name-search";
import { users } from "@/db/schema";
import { containing } from "@/lib/use-cases/sql-parts";

/** Up to this many users are quicker to name than to look up again for every row of a list. */
const FEW_USERS = 10_000;

/** Out of its order, a word this short must begin one, or "Ann B" would find every Ann with a b. */
const LONGEST_INITIALS = 2;

function isPartOf(name: SQL, text: string): SQL {
  return sql`${name} ilike ${plainSpellingOf(sql`${containing(text)}::text`)}`;
}

/** Addresses are stored in lower case. */
export function hasEmailContaining(text: string): SQL {
  return like(users.email, containing(text.toLowerCase()));
}

/** Every word, in any order, with or without its accents and apostrophes. */
export function hasNameContaining(text: string): SQL {
  const words = text
    .normalize("NFKD")
    .split(/[\s,]+/)
    // Nothing would be left of such a word, and that is part of every name.
    .filter((word) => /[^\p{M}'‘’ʻʼ]/u.test(word));
  if (words.length === 0) return sql`false`;
  const eachWord = words.map((word) =>
    word.length > LONGEST_INITIALS
      ? isPartOf(PLAIN_NAME, word)
      : isPartOf(sql`(' ' || ${PLAIN_NAME})`, ` ${word}`),
  );
  return sql`(${isPartOf(PLAIN_NAME, words.join(" "))} or ${and(...eachWord)})`;
}

export function isUserWhere(userId: PgColumn, condition: SQL): SQL {
  return sql`${userId} in (select ${users.id} from ${users} where ${condition})`;
}

/** Whether `userId` is someone whose name or address contains the text. */
export async function isUserMatching(userId: PgColumn, text: string): Promise<SQL> {
  const matches = sql`(${hasEmailContaining(text)} or ${hasNameContaining(text)})`;
  const db = await getDb();
  const found = await db.select({ id: users.id }).from(users).where(matches).limit(FEW_USERS);
  if (found.length === FEW_USERS) return isUserWhere(userId, matches);
  const idArray = `{${found.map(({ id }) => id).join()}}`;
  return sql`${userId} = any(${idArray}::uuid[])`;
}
