import { z } from "zod";
import { CAPTION_LIMITS } from "../albums/caption";
import { parseFamilyDate } from "../albums/family-date";
import {
  MAX_ALBUM_PHOTOS,
  MAX_ALBUM_TITLE,
  MAX_ALBUMS,
  MAX_SEARCH_LENGTH,
  MAX_SUGGESTION_LENGTH,
} from "../albums/limits";
import { splitNames, withoutRepeats } from "../albums/people";
import { SUGGESTION_KINDS } from "../albums/sharing";
import {
  flagParameter,
  idField,
  oneOf,
  optionalLine,
  paragraphs,
  requiredLine,
  trueOrFalse,
  wholeNumber,
  wholeNumberParameter,
} from "./fields";
import { historyQuerySchema } from "./photos";

const DATE_HINT =
  'Date must be a real one with its year, such as "1952", "about 1930" or "June 1961"';

const peopleField = z
  .array(requiredLine("A name", CAPTION_LIMITS.name), "people must be a list of names")
  .overwrite(withoutRepeats)
  .max(CAPTION_LIMITS.people, `A photo can name at most ${CAPTION_LIMITS.people} people`);

export const captionSchema = z.object({
  title: optionalLine("Title", CAPTION_LIMITS.title),
  people: peopleField,
  date: optionalLine("Date", CAPTION_LIMITS.date).refine(
    (text) => !text || parseFamilyDate(text),
    DATE_HINT,
  ),
  place: optionalLine("Place", CAPTION_LIMITS.place),
  story: paragraphs("Story", CAPTION_LIMITS.story),
});

export const captionChangeSchema = captionSchema.partial();

/** The form has one field for all the names. */
export const captionFormSchema = captionSchema.extend({
  people: z.string().transform(splitNames).pipe(peopleField),
});

export const faceNameSchema = z.object({
  name: requiredLine("The name", CAPTION_LIMITS.name).refine(
    (name) => splitNames(name).length <= 1,
    "Please give one name for this face",
  ),
});

export const historySearchSchema = historyQuerySchema.extend({
  search: optionalLine("The search", MAX_SEARCH_LENGTH).default(""),
  album: idField("album").optional(),
  person: optionalLine("person", CAPTION_LIMITS.name).optional(),
  decade: wholeNumberParameter("decade", 1800, 2090).optional(),
  merged: flagParameter.describe("Lists a photo that was handed to an artist once, as that job"),
});
export type HistorySearch = z.output<typeof historySearchSchema>;

const photoIdField = idField("photoId").toLowerCase();
const titleField = requiredLine("Album name", MAX_ALBUM_TITLE);

export const albumsQuerySchema = z.object({ photoId: photoIdField.optional() });

export const albumTitleSchema = z.object({ title: titleField });

export const albumChangeSchema = z
  .object({
    title: titleField,
    place: wholeNumber("place", 1, MAX_ALBUMS),
    sharedBy: optionalLine("Your name"),
    showsCover: trueOrFalse("showsCover"),
    allowsDownloads: trueOrFalse("allowsDownloads"),
    allowsSuggestions: trueOrFalse("allowsSuggestions"),
  })
  .partial();
export type AlbumChange = z.output<typeof albumChangeSchema>;

export const albumPhotosSchema = z.object({
  photoIds: z
    .array(photoIdField, "photoIds must be a list of ids")
    .min(1, "Please choose at least one photo")
    .max(MAX_ALBUM_PHOTOS, `An album holds at most ${MAX_ALBUM_PHOTOS} photos`),
});

export const photoPlaceSchema = z.object({ place: wholeNumber("place", 1, MAX_ALBUM_PHOTOS) });

export const suggestionSchema = z
  .object({
    kind: oneOf("kind", SUGGESTION_KINDS),
    text: paragraphs("Your suggestion", MAX_SUGGESTION_LENGTH).min(
      1,
      "Please write your suggestion",
    ),
    author: optionalLine("Your name", CAPTION_LIMITS.name).default(""),
  })
  .refine(
    ({ kind, text }) => kind === "story" || peopleField.min(1).safeParse(splitNames(text)).success,
    {
      path: ["text"],
      message: `Please give up to ${CAPTION_LIMITS.people} names of at most ${CAPTION_LIMITS.name} characters, with commas between them`,
    },
  );
export type NewSuggestion = z.output<typeof suggestionSchema>;

export const sharedDownloadSchema = z.object({
  format: oneOf("format", ["jpg", "png"]).default("jpg"),
});
