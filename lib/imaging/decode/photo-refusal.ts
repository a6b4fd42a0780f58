import {
  EMPTY_FILE_MESSAGE,
  MAX_PIXELS,
  UNSUPPORTED_FILE_MESSAGE,
} from "@/lib/domain/photos/uploads";

export type RefusalReason = "unsupported" | "empty" | "damaged" | "too-many-pixels" | "too-complex";

/** Each follows the file's name, as in `"wedding.jpg": This file is empty.` */
const MESSAGES: Record<RefusalReason, string> = {
  unsupported: UNSUPPORTED_FILE_MESSAGE,
  empty: EMPTY_FILE_MESSAGE,
  damaged:
    "This file is damaged or incomplete, so we cannot read the whole picture. " +
    "Please copy or scan the photo again and send the new file.",
  "too-many-pixels":
    `This picture is larger than our limit of ${MAX_PIXELS / 1_000_000} megapixels. ` +
    "Please scan it again at a lower resolution, or save a smaller copy.",
  "too-complex":
    "This file is saved in far more parts than a photo needs, so we cannot open it. " +
    "Please save the photo as an ordinary JPEG and send that.",
};

/** The file itself is at fault, so trying again cannot help. The message is for the customer. */
export class PhotoRefusal extends Error {
  override readonly name = "PhotoRefusal";
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, options: ErrorOptions & { message?: string } = {}) {
    super(options.message ?? MESSAGES[reason], options);
    this.reason = reason;
  }
}

/** Goes by name, because Next loads a module more than once and `instanceof` then fails. */
export function isPhotoRefusal(error: unknown): error is PhotoRefusal {
  if (typeof error !== "object" || error === null) return false;
  return "name" in error && error.name === "PhotoRefusal";
}
