import type { ScanDetails } from "@/lib/domain/photos/scan-details";
import { isoDateOf, parseFamilyDate, spellOutDate } from "./family-date";

/** Together they keep a caption within the 64 KB that a JPEG has for it. */
export const CAPTION_LIMITS = {
  title: 120,
  place: 120,
  date: 60,
  name: 80,
  people: 30,
  story: 5000,
};
/** Leaves room for an option's name within the 255 bytes that most disks allow. */
const MAX_STEM_BYTES = 180;

/** What the family knows of a photo. Whatever it does not know is empty. */
export interface Caption {
  title: string;
  people: string[];
  place: string;
  /** In the family's own words, such as "about 1930". */
  date: string;
  story: string;
}

interface Captioned {
  /** Null until the customer first saves one. */
  caption: Caption | null;
  scanDetails: ScanDetails;
}

function captionOfScan(details: ScanDetails): Caption {
  const { title = "", caption = "", people = [], place = "", takenAt, roughDate } = details;
  const isTitle = !title && caption.length <= CAPTION_LIMITS.title && !caption.includes("\n");
  const day = takenAt && parseFamilyDate(takenAt) ? spellOutDate(takenAt) : "";
  return {
    title: isTitle ? caption : title,
    people,
    place,
    date: roughDate?.words ?? day,
    story: isTitle ? "" : caption,
  };
}

export function captionOf({ caption, scanDetails }: Captioned): Caption {
  return caption ?? captionOfScan(scanDetails);
}

/** Empty if the caption names nothing. */
export function titleOf({ title, people }: Caption): string {
  return title || people.join(", ");
}

export function whenAndWhere({ date, place }: Caption): string {
  return [date, place].filter(Boolean).join(" · ");
}

function fitForDisk(text: string): string {
  const plain = text
    .replace(/[\\/:*?"<>|\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ")
    .replace(/\s+/g, " ")
    .replace(/^[. ]+/, "");
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MAX_STEM_BYTES));
  return plain.slice(0, read).replace(/[. ]+$/, "");
}

/** The date comes first, so that a folder of downloads sorts by it. */
export function captionedStem(photo: Captioned, uploadStem: string): string {
  const caption = captionOf(photo);
  const subject = fitForDisk(titleOf(caption) || caption.place);
  // A date that only the scanner gave is often the day of the scan.
  const isTrusted = photo.caption || subject || photo.scanDetails.roughDate;
  const known = isTrusted ? parseFamilyDate(caption.date) : null;
  return [known && isoDateOf(known), subject || uploadStem].filter(Boolean).join(" ");
}
