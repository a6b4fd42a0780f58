import { and, eq, ilike, isNull, like, not, or, type SQL, sql } from "drizzle-orm";
import { albumPhotos, restorations } from "@/db/schema";
import { foldForSearch } from "@/lib/domain/albums/caption";
import type { ScanDetails } from "@/lib/domain/scan-details";
import type { HistorySearch } from "@/lib/domain/schemas/albums";
import { isHandedOver } from "./handed-over";

const MAX_SEARCH_WORDS = 8;

/** As in `captionOf`, the scan's details count until a caption is saved. */
const scanDetail = (name: keyof ScanDetails): SQL =>
  sql`(case when ${isNull(restorations.caption)} then ${restorations.scanDetails} ->> ${sql.raw(`'${name}'`)} end)`;

export const decadeTaken = sql<
  number | null
>`coalesce(${restorations.captionYear}, left(${scanDetail("takenAt")}, 4)::integer) / 10 * 10`;

const anywhere = (word: string): string => `%${word.replace(/[\\%_]/g, "\\$&")}%`;

function mentions(word: string): SQL | undefined {
  return or(
    like(restorations.captionWords, anywhere(foldForSearch(word))),
    ilike(restorations.originalFileName, anywhere(word)),
    ilike(scanDetail("caption"), anywhere(word)),
    eq(sql`left(${scanDetail("takenAt")}, 4)`, word),
  );
}

export function isInAlbum(albumId: string): SQL {
  const isItsPlace = and(
    eq(albumPhotos.albumId, albumId),
    eq(albumPhotos.restorationId, restorations.id),
  );
  return sql`exists (select from ${albumPhotos} where ${isItsPlace})`;
}

/** Every word must be found, in any of the fields. */
export function matchesSearch({
  search,
  album,
  person,
  decade,
  merged,
}: HistorySearch): SQL | undefined {
  return and(
    ...search.split(" ").filter(Boolean).slice(0, MAX_SEARCH_WORDS).map(mentions),
    album ? isInAlbum(album) : undefined,
    person ? sql`jsonb_exists(${restorations.caption} -> 'people', ${person})` : undefined,
    decade ? eq(decadeTaken, decade) : undefined,
    merged ? not(isHandedOver) : undefined,
  );
}
