import { type SQL, sql } from "drizzle-orm";

const NAME = "lower(original_file_name)";

/** Cuts after every second character. File names hold no slash, so it can be the separator. */
const inPairs = (text: string): string => `regexp_replace(${text}, '(..)', '\\1/', 'g')`;

/**
 * Each character of a file name and each pair of neighbours, for searches too short for trigrams.
 * An index is used only by a query with the very same expression, so both take it from here.
 */
export const FILE_NAME_PIECES: SQL = sql.raw(
  `(string_to_array(${NAME}, null) || ` +
    `string_to_array(${inPairs(NAME)} || '/' || ${inPairs(`substr(${NAME}, 2)`)}, '/'))`,
);

/** The pieces that every file name containing this text has. */
export function piecesOf(text: string): SQL {
  const characters = [...text];
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  const pieces = (pairs.length > 0 ? pairs : characters).map((piece) => sql`lower(${piece})`);
  return sql`array[${sql.join(pieces, sql`, `)}]`;
}
