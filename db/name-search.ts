import { type SQL, sql } from "drizzle-orm";

const ACCENTS_AND_APOSTROPHES = sql.raw(String.raw`'[\u0300-\u036f''‘’ʻʼ]'`);

/**
 * Without accents and apostrophes. It is indexed, so a change here needs a migration. The first
 * branch is for speed, and for a database that is not UTF-8, where `normalize` fails.
 */
export function plainSpellingOf(text: SQL): SQL {
  const bare = sql`regexp_replace(normalize(${text}, NFKD), ${ACCENTS_AND_APOSTROPHES}, '', 'g')`;
  // Unicode does not take these letters apart.
  const plain = sql`replace(translate(${bare}, 'ŁłØøĐđÐðĦħı', 'LlOoDdDdHhi'), 'ß', 'ss')`;
  return sql`(case when octet_length(${text}) = length(${text}) then replace(${text}, '''', '') else ${plain} end)`;
}

export const PLAIN_NAME = plainSpellingOf(sql`first_name || ' ' || last_name`);
