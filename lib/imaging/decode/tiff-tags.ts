// EXIF is laid out as a TIFF file, so one reader serves both.
import { PhotoRefusal } from "./photo-refusal";

const TAG = {
  subfileType: 254,
  orientation: 274,
  subdirectories: 330,
  extraSamples: 338,
  profile: 34675,
};
const [REDUCED_COPY, MASK] = [1, 4];
/** Multiplied into the colours, or not. */
const ALPHA_KINDS = [1, 2];
const [MAX_DIRECTORIES, MAX_ENTRIES] = [1000, 500];
const TOO_MANY_PAGES = `This file has more than ${MAX_DIRECTORIES.toLocaleString("en-US")} pages. Please save your photos in files of their own.`;

const [TIFF, BIG_TIFF] = [42, 43];
/** The widths of a file's fields, by its version. */
const LAYOUTS: Partial<Record<number, { offsetBytes: number; entryCountBytes: number }>> = {
  [TIFF]: { offsetBytes: 4, entryCountBytes: 2 },
  [BIG_TIFF]: { offsetBytes: 8, entryCountBytes: 8 },
};
/** By the number of a type. Every other whole number has one byte. */
const VALUE_BYTES: Partial<Record<number, number>> = { 3: 2, 4: 4, 13: 4, 16: 8, 18: 8 };

export type TiffPart = { page?: number; tiff?: { subifd: number } };

interface Entry {
  count: number;
  /** Where its values start, and the width of each. */
  start: number;
  valueBytes: number;
}
type Directory = Map<number, Entry>;

/** Zero past the end of the file. */
function readNumber(tiff: Buffer, at: number, length: number): number {
  if (at + length > tiff.length) return 0;
  const isLittleEndian = tiff[0] === "I".charCodeAt(0);
  if (length === 8)
    return Number(isLittleEndian ? tiff.readBigUInt64LE(at) : tiff.readBigUInt64BE(at));
  return isLittleEndian ? tiff.readUIntLE(at, length) : tiff.readUIntBE(at, length);
}

/** A negative index counts from the last value. */
function valueOf(tiff: Buffer, entry: Entry | undefined, index = 0): number | undefined {
  if (!entry?.count) return undefined;
  const place = index < 0 ? entry.count + index : index;
  return readNumber(tiff, entry.start + place * entry.valueBytes, entry.valueBytes);
}

/** A chain of directories: the file's own, or the one that begins at `first`. */
function readDirectories(tiff: Buffer, most: number, first?: number): Directory[] {
  const layout = LAYOUTS[readNumber(tiff, 2, 2)];
  if (!layout) return [];
  const { offsetBytes, entryCountBytes } = layout;
  const offsetAt = (at: number): number => readNumber(tiff, at, offsetBytes);
  const entryBytes = 4 + 2 * offsetBytes;

  function readEntry(at: number): Entry {
    const valueBytes = VALUE_BYTES[readNumber(tiff, at + 2, 2)] ?? 1;
    const count = offsetAt(at + 4);
    const field = at + 4 + offsetBytes;
    const isInField = count * valueBytes <= offsetBytes;
    return { count, valueBytes, start: isInField ? field : offsetAt(field) };
  }

  const directories = new Map<number, Directory>();
  let start = first ?? offsetAt(offsetBytes);
  while (start && start + entryCountBytes <= tiff.length && !directories.has(start)) {
    const entries: Directory = new Map();
    const entryCount = Math.min(readNumber(tiff, start, entryCountBytes), MAX_ENTRIES);
    const end = start + entryCountBytes + entryCount * entryBytes;
    const wholeEntriesEnd = Math.min(end, tiff.length);
    for (let at = start + entryCountBytes; at + entryBytes <= wholeEntriesEnd; at += entryBytes)
      entries.set(readNumber(tiff, at, 2), readEntry(at));
    directories.set(start, entries);
    start = directories.size < most ? offsetAt(end) : 0;
  }
  return [...directories.values()];
}

function findEntry(tiff: Buffer, tag: number, part: TiffPart = {}): Entry | undefined {
  const { page = 0, tiff: below } = part;
  const directory = readDirectories(tiff, page + 1).at(page);
  if (!below) return directory?.get(tag);
  const start = valueOf(tiff, directory?.get(TAG.subdirectories), below.subifd) ?? 0;
  return readDirectories(tiff, 1, start).at(0)?.get(tag);
}

/** The orientation in an EXIF block, or 1 (upright) where it is missing or unreadable. */
export function readExifOrientation(exif: Buffer | undefined): number {
  const start = exif?.toString("latin1", 0, 32).search(/II\*\0|MM\0\*/) ?? -1;
  if (!exif || start === -1) return 1;
  const tiff = exif.subarray(start);
  return valueOf(tiff, findEntry(tiff, TAG.orientation)) ?? 1;
}

/** libtiff writes the profile last, and reads a file that has lost it in the wrong colours. */
export function isProfileCutOff(tiff: Buffer): boolean {
  const entry = findEntry(tiff, TAG.profile);
  return entry !== undefined && entry.start + entry.count > tiff.length;
}

/** libvips takes any last extra channel for alpha, even a film scanner's infrared pass. */
export function endsInAlpha(tiff: Buffer, part: TiffPart): boolean {
  return ALPHA_KINDS.includes(valueOf(tiff, findEntry(tiff, TAG.extraSamples, part), -1) ?? 0);
}

/** How photos that are stored with `isLiftedIfDark` were read: BigTIFF's tags went unseen. */
export function onceEndedInAlpha(tiff: Buffer): boolean {
  return (
    readNumber(tiff, 2, 2) === BIG_TIFF || valueOf(tiff, findEntry(tiff, TAG.extraSamples)) !== 0
  );
}

/** The numbers of the pages that are pictures of their own. */
export function fullPagesOf(tiff: Buffer): number[] {
  const directories = readDirectories(tiff, MAX_DIRECTORIES + 1);
  // libvips walks through every one, whichever it is asked for.
  if (directories.length > MAX_DIRECTORIES)
    throw new PhotoRefusal("too-complex", { message: TOO_MANY_PAGES });
  return directories.flatMap((entries, page) => {
    const kind = valueOf(tiff, entries.get(TAG.subfileType)) ?? 0;
    return kind & (REDUCED_COPY | MASK) ? [] : page;
  });
}
