import { type Caption, captionOf } from "@/lib/domain/albums/caption";
import { isoDateOf, parseFamilyDate } from "@/lib/domain/albums/family-date";
import type { ScanDetails } from "@/lib/domain/photos/scan-details";
import type { ResultOption } from "@/lib/domain/results/options";

const REBUILT = "Rebuilt by AI from a damaged print.";

/** What a download says of itself, in the fields that photo libraries read. */
export interface Labels {
  dpi?: number;
  title?: string;
  description?: string;
  people?: string[];
  place?: string;
  /** Local time, as `1974-06-15T12:00:00`. */
  takenAt?: string;
  /** As much of that as is known, such as `1974`. */
  knownDate?: string;
  /** The date in the family's words, such as `about 1930`. */
  dateInWords?: string;
  /** Part of it is a model's invention. */
  isGenerated?: boolean;
}

/** EXIF has no partial dates. Noon keeps the day in any time zone that a library assumes. */
function datesOf(dateInWords: string, scannedAt: string | undefined): Labels {
  const date = parseFamilyDate(dateInWords);
  if (!date) return {};
  const day = isoDateOf({ ...date, month: date.month ?? 1, day: date.day ?? 1 });
  if (date.day && scannedAt?.startsWith(day)) return { takenAt: scannedAt };
  return { takenAt: `${day}T12:00:00`, knownDate: isoDateOf(date), dateInWords };
}

/** An enlargement has more dots to the inch, so that it prints at the size of the original. */
export function labelsOf(
  scanDetails: ScanDetails,
  enlargement: number,
  caption: Caption | null = null,
): Labels {
  const { title, people, place, date, story } = captionOf({ caption, scanDetails });
  return {
    dpi: scanDetails.dpi && Math.round(scanDetails.dpi * enlargement),
    title,
    // Some libraries show only the description.
    description: story || title,
    people,
    place,
    ...datesOf(date, scanDetails.takenAt),
  };
}

/** A generated picture has a framing of its own, and so no size on paper to keep. */
export function asRebuilt(labels: Labels = {}): Labels {
  const description = [labels.description, REBUILT].filter(Boolean).join("\n");
  return { ...labels, dpi: undefined, description, isGenerated: true };
}

/** Adds what an option's file must say of the part that AI had in it. */
export function withAiLabel(labels: Labels, option: ResultOption, hasAddedColour = false): Labels {
  return option === "rebuilt" ? asRebuilt(labels) : { ...labels, isGenerated: hasAddedColour };
}
