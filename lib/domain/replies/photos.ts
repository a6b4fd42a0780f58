import { z } from "zod";
import { MODES, PHOTO_STATUSES } from "@/lib/domain/photos/photos";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import { restorationReportSchema } from "@/lib/domain/schemas/restoration-report";
import { captionReply } from "./captions";
import { boxInShares, dollars, moment, pixelSize, text } from "./fields";
import { relationsReply } from "./relations";
import { userReply } from "./users";
import { questionReply } from "./artist";

const resultPicture = pixelSize.extend({
  /** Set when the colour is a model's guess. */
  hasAddedColour: z.literal(true).optional(),
  /** Set when it is a generated picture: which try, how much it is enlarged, and around its heads. */
  rebuild: z
    .object({ id: z.guid(), enlargement: z.number(), heads: boxInShares.nullable() })
    .optional(),
  /** Set when the customer has cropped or turned it. */
  framing: z.object({ crop: boxInShares.nullable(), turns: z.int() }).optional(),
});

export const resultSizes = z.partialRecord(z.enum(RESULT_OPTIONS), resultPicture);

export const restorationReply = pixelSize.extend({
  id: z.guid(),
  batchId: z.guid(),
  originalFileName: z.string(),
  caption: captionReply,
  /** Changes with the picture of the photo's back; null without one. */
  backId: z.guid().nullable(),
  /** An earlier photo of the same account that shows the same print. */
  copyOfId: z.guid().nullable(),
  status: z.enum(PHOTO_STATUSES),
  progress: z.int(),
  error: text,
  mode: z.enum(MODES),
  /** Today's, or once it is paid for, the listed price at that time. */
  price: dollars,
  /** The owner has set `price` for a client, and no batch discount comes off it. */
  isPriceAgreed: z.boolean(),
  /** The client's batch that an admin is preparing it for. It is not for sale until that is sent. */
  preparedForBatchId: z.guid().nullable(),
  isPaid: z.boolean(),
  restorationNote: text,
  humanRestoredFileName: text,
  /** Rises whenever the result's pictures are replaced. */
  version: z.int(),
  resultSizes,
  /** Around the heads that were found, on the result as it is cropped and turned. */
  heads: boxInShares.nullable(),
  /** The option that a ZIP holds. */
  chosenOption: z.enum(RESULT_OPTIONS),
  report: restorationReportSchema.nullable(),
  dueAt: moment.nullable(),
  /** What its artist has asked, oldest first. While the last is open, the due time stands still. */
  questions: z.array(questionReply),
  isAwaitingAnswer: z.boolean(),
  createdAt: moment,
  user: userReply.pick({ id: true, firstName: true, lastName: true, email: true }),
});
export type Restoration = z.infer<typeof restorationReply>;

export type ResultSizes = Restoration["resultSizes"];

export const historyPhotoReply = restorationReply.extend({
  /** The AI result that this artist's job was made from. */
  aiPhoto: restorationReply.pick({ id: true, version: true, isPaid: true }).nullable(),
  /** The shared albums that show it, by name, and whether it has a share link of its own. */
  sharing: z.object({ albums: z.array(z.string()), hasLink: z.boolean() }),
});
export type HistoryPhoto = z.infer<typeof historyPhotoReply>;

export const historyReply = z.object({
  data: z.array(historyPhotoReply),
  page: z.int(),
  total: z.int(),
  totalPages: z.int(),
});
export type HistoryPage = z.infer<typeof historyReply>;

export const jobStatusReply = restorationReply
  .pick({ status: true, progress: true, error: true })
  .extend({ jobId: z.guid() });
export type JobStatus = z.infer<typeof jobStatusReply>;

/** How many unpaid restorations of one mode an account may have, and how many more it may start. */
const allowance = z.object({
  limit: z.int(),
  remaining: z.int(),
  /** Only where confirming her address would raise the limit. */
  limitOnceConfirmed: z.int().optional(),
});
export type Allowance = z.infer<typeof allowance>;

export const allowancesReply = z.record(z.enum(MODES), allowance);
export type Allowances = z.infer<typeof allowancesReply>;

const corner = z.object({ x: z.number(), y: z.number() });
const cut = z.tuple([corner, corner, corner, corner]);

/** What the server saw in an upload. It changes nothing until the customer sends cuts. */
export const inspectionReply = pixelSize.extend({
  /** A JPEG to edit on, as a data URL, since browsers cannot show every accepted format. */
  picture: z.string(),
  /** The outline of a single print, if one was found. */
  print: cut.nullable(),
  /** The photos of a sheet in reading order: none, or at least two. */
  photos: z.array(cut),
  /** Only where a print is torn. Sent with the cuts, they move its pieces together. */
  joins: z
    .array(z.object({ seam: z.array(corner), degrees: z.number(), shift: corner }))
    .optional(),
  /** The clockwise quarter turns that set it upright, where it has no outlines. Those come turned. */
  turns: z.int(),
  isNegative: z.boolean(),
  /** Above 1 only for a PDF or a TIFF. */
  pageCount: z.int(),
  /** It is one of several photos on a page of a PDF, each of which counts as a page. */
  sharesPage: z.boolean(),
  dpi: z.int().nullable(),
  relations: relationsReply,
});
export type Inspection = z.infer<typeof inspectionReply>;
