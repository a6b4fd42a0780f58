import { and, eq, like, not, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { albumPhotos, photos } from "@/db/schema";
import { personKey } from "@/lib/domain/albums/people";
import { searchWordsOf } from "@/lib/domain/albums/search-words";
import type { HistorySearch } from "@/lib/domain/schemas/albums";
import { containing } from "@/lib/use-cases/sql-parts";
import { isHandedOver } from "./handed-over";
import { fillSearchTexts } from "./search-texts";

/** As in `captionOf`, the scan's date counts until a caption is saved. */
export const decadeTaken = sql<number | null>`(case
  when ${photos.caption} is null then coalesce(
    ${photos.scanDetails} -> 'roughDate' ->> 'year',
    left(${photos.scanDetails} ->> 'takenAt', 4))::integer
  else ${photos.captionYear} end) / 10 * 10`;

const peopleNamed = sql`coalesce(${photos.caption}, ${photos.scanDetails}) -> 'people'`;

/** For a word such as "1930s" or "30s". */
function isInDecadeCalled(word: string): SQL | undefined {
  const [, century, tens] = /^(\d\d)?(\d0)s$/.exec(word) ?? [];
  if (!tens) return undefined;
  return century
    ? eq(decadeTaken, Number(century + tens))
    : eq(sql`${decadeTaken} % 100`, Number(tens));
}

function mentions(word: string): SQL | undefined {
  return or(like(photos.captionWords, containing(word)), isInDecadeCalled(word));
}

/** Every name in the customer's captions, in each way that she has written it. */
export async function findSpellingsOfPeople(db: Database, userId: string): Promise<string[]> {
  const rows = await db
    .selectDistinct({
      name: sql<string>`jsonb_array_elements_text(${peopleNamed})`,
    })
    .from(photos)
    .where(eq(photos.userId, userId));
  return rows.map(({ name }) => name);
}

/** Names are compared here, since what the database takes for a capital depends on its locale. */
async function namesPerson(db: Database, userId: string, person: string): Promise<SQL> {
  const spellings = await findSpellingsOfPeople(db, userId);
  const isNamed = spellings
    .filter((name) => personKey(name) === personKey(person))
    .map((name) => sql`jsonb_exists(${peopleNamed}, ${name})`);
  return or(...isNamed) ?? sql`false`;
}

export function isInAlbum(albumId: string): SQL {
  const isItsPlace = and(
    eq(albumPhotos.albumId, albumId),
    eq(albumPhotos.restorationId, photos.id),
  );
  return sql`exists (select from ${albumPhotos} where ${isItsPlace})`;
}

/** The customer's photos that have every word, in any of the fields. Not for use in a transaction. */
export async function matchesSearch(
  db: Database,
  userId: string,
  { search, album, person, decade, merged }: HistorySearch,
): Promise<SQL | undefined> {
  const words = searchWordsOf(search);
  if (words.length > 0) await fillSearchTexts(db, userId);
  return and(
    eq(photos.userId, userId),
    ...words.map(mentions),
    album ? isInAlbum(album) : undefined,
    person ? await namesPerson(db, userId, person) : undefined,
    decade ? eq(decadeTaken, decade) : undefined,
    merged ? not(isHandedOver) : undefined,
  );
}
