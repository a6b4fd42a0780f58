import { z } from "zod";
import { SUGGESTION_KINDS } from "../albums/sharing";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import { moment, text } from "./fields";
import { historyPhotoReply, restorationReply } from "./photos";

const named = z.object({ id: z.guid(), title: z.string() });

export const albumSummaryReply = named.extend({
  photoCount: z.int(),
  suggestionCount: z.int(),
  isShared: z.boolean(),
  cover: historyPhotoReply.nullable(),
  hasPhoto: z.boolean().describe("Whether it holds the photo that the query names"),
});
export type AlbumSummary = z.infer<typeof albumSummaryReply>;

const suggestionReply = z.object({
  id: z.guid(),
  photoId: z.guid(),
  kind: z.enum(SUGGESTION_KINDS),
  text: z.string(),
  author: z.string(),
  createdAt: moment,
});
export type Suggestion = z.infer<typeof suggestionReply>;

const sharing = z.object({
  sharedBy: z.string(),
  showsCover: z.boolean(),
  allowsDownloads: z.boolean(),
  allowsSuggestions: z.boolean(),
});

export const albumReply = named.extend({
  ...sharing.shape,
  url: text,
  photos: z.array(historyPhotoReply),
  suggestions: z.array(suggestionReply),
});
export type Album = z.infer<typeof albumReply>;

export const historyFiltersReply = z.object({
  albums: z.array(named),
  people: z.array(z.string()),
  decades: z.array(z.int()),
});
export type HistoryFilters = z.infer<typeof historyFiltersReply>;

/** All that a relative learns of a photo. */
const albumPhotoReply = restorationReply
  .pick({
    id: true,
    width: true,
    height: true,
    mode: true,
    isPaid: true,
    version: true,
    resultSizes: true,
    heads: true,
    caption: true,
    backId: true,
  })
  .extend({ option: z.enum(RESULT_OPTIONS) });
export type SharedAlbumPhoto = z.infer<typeof albumPhotoReply>;

export const sharedAlbumReply = sharing.extend({
  title: z.string(),
  photos: z.array(albumPhotoReply),
});
export type SharedAlbum = z.infer<typeof sharedAlbumReply>;
