import { z } from "zod";
import { MAX_NOTE_LENGTH, MAX_PAGES } from "@/lib/domain/photos/uploads";
import { cleanFileName } from "@/lib/domain/photos/file-names";
import { MAX_WATCHED_JOBS } from "@/lib/domain/photos/job-status";
import { MODES } from "@/lib/domain/photos/photos";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import {
  flagParameter,
  idField,
  oneOf,
  paragraphs,
  wholeNumber,
  wholeNumberParameter,
} from "./fields";
import { cutsField, joinsField } from "./cuts";

export const noteField = paragraphs("The note", MAX_NOTE_LENGTH);

export const uploadRequestSchema = z.object({
  fileName: z.string("fileName must be text").default("photo").transform(cleanFileName),
  size: wholeNumber("size", 0, Number.MAX_SAFE_INTEGER).optional(),
});

/** A file arrives either in the request or, sent ahead to storage, as an `uploadId`. */
export const fileSourceSchema = z.object({
  file: z.file("file must be sent as a multipart file").optional(),
  uploadId: idField("uploadId").optional(),
});
export type FileSource = z.output<typeof fileSourceSchema>;

/** Of a PDF or a TIFF, from 1. A form sends it as text. */
const pageField = wholeNumberParameter("page", 1, MAX_PAGES).optional();

export const newPhotoSchema = fileSourceSchema.extend({
  page: pageField,
  mode: oneOf("mode", MODES).default("ai"),
  restorationNote: noteField.nullish(),
  batchId: idField("batchId").optional(),
  /** For an admin: the client's batch that the photo joins, in place of `batchId`. */
  clientBatchId: idField("clientBatchId").optional(),
  /** The picture of the print's back. In a PDF, that may be another page of the same upload. */
  backUploadId: idField("backUploadId").optional(),
  backPage: wholeNumberParameter("backPage", 1, MAX_PAGES).optional(),
  cuts: cutsField.optional(),
  joins: joinsField.optional(),
});
export type NewPhoto = z.output<typeof newPhotoSchema>;

export const backSchema = fileSourceSchema.extend({ page: pageField });
export type BackSource = z.output<typeof backSchema>;

export const uploadPageSchema = z.object({ uploadId: idField("uploadId"), page: pageField });
export type UploadPage = z.output<typeof uploadPageSchema>;

export const inspectionRequestSchema = uploadPageSchema.extend({
  /** For an admin: copies and fronts are then looked for in that client's batch alone. */
  clientBatchId: idField("clientBatchId").optional(),
});
export type InspectionRequest = z.output<typeof inspectionRequestSchema>;

export const originalQuerySchema = z.object({
  size: oneOf("size", ["web", "thumb"]).default("web"),
  /** With the crop and turn of the result, to compare the two. */
  framed: flagParameter,
  /** The result whose framing it has. Only Rebuilt's is another. */
  option: oneOf("option", RESULT_OPTIONS).default("option1"),
  watermark: flagParameter,
  download: flagParameter,
});
export type OriginalQuery = z.output<typeof originalQuerySchema>;

export const resultQuerySchema = z.object({
  option: oneOf("option", RESULT_OPTIONS).optional(),
  size: oneOf("size", ["full", "web", "thumb"]).default("full"),
  format: oneOf("format", ["jpg", "jpeg", "png", "original"]).default("jpg"),
  /** A web copy without the customer's crop and turn. */
  whole: flagParameter,
  watermark: flagParameter,
  download: flagParameter,
});
export type ResultQuery = z.output<typeof resultQuerySchema>;

export const archiveQuerySchema = z.object({
  versions: oneOf("versions", ["chosen", "all"]).default("chosen"),
});
export type ArchiveQuery = z.output<typeof archiveQuerySchema>;

export const historyQuerySchema = z.object({
  page: wholeNumberParameter("page", 1, 1_000_000).default(1),
  limit: wholeNumberParameter("limit", 1, 100).optional(),
});

export const eventsQuerySchema = z.object({
  ids: z
    .string("ids is required")
    .transform((list) => [...new Set(list.toLowerCase().split(","))])
    .pipe(z.array(idField("ids")).max(MAX_WATCHED_JOBS, `At most ${MAX_WATCHED_JOBS} ids`)),
});

export const pricingQuerySchema = z.object({
  mode: oneOf("mode", MODES).default("ai"),
  count: wholeNumberParameter("count", 1, 1000).default(1),
});
