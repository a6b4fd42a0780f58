// EXIF is laid out as a TIFF file, so one reader serves both.
const SUBFILE_TYPE_TAG = 254;
const ORIENTATION_TAG = 274;
const EXTRA_SAMPLES_TAG = 338;
const PROFILE_TAG = 34675;
const ENTRY_BYTES = 12;
const [REDUCED_COPY, MASK] = [1, 4];
const [MAX_DIRECTORIES, MAX_ENTRIES] = [1000, 500];

interface TiffEntry {
  count: number;
  /** The entry's last field, read as a 16-bit value and as the offset of a longer one. */
  short: number;
  offset: number;
}

/** The orientation in an EXIF block, or 1 (upright) where it is missing or unreadable. */
export function readExifOrientation(exif: Buffer | undefined): number {
  const start = exif?.toString("latin1", 0, 32).search(/II\*\0|MM\0\*/) ?? -1;
  if (!exif || start === -1) return 1;
  return findEntry(exif.subarray(start), ORIENTATION_TAG)?.short ?? 1;
}

/** libtiff writes the profile last, and reads a file that has lost it in the wrong colours. */
export function isProfileCutOff(tiff: Buffer): boolean {
  const entry = findEntry(tiff, PROFILE_TAG);
  return entry !== undefined && entry.count > 4 && entry.offset + entry.count > tiff.length;
}

/** Such as a film scanner's infrared pass or a saved selection, which libvips takes for alpha. */
export function hasNonAlphaExtraChannel(tiff: Buffer): boolean {
  const entry = findEntry(tiff, EXTRA_SAMPLES_TAG);
  return entry !== undefined && entry.count <= 2 && entry.short === 0;
}

/** The numbers of the pages that are pictures of their own. Null for a BigTIFF, whose tags are not read. */
export function fullPagesOf(tiff: Buffer): number[] | null {
  const directories = readDirectories(tiff);
  if (directories.length === 0) return null;
  const isFull = (entries: Directory) =>
    !((entries.get(SUBFILE_TYPE_TAG)?.offset ?? 0) & (REDUCED_COPY | MASK));
  return directories.flatMap((entries, page) => (isFull(entries) ? page : []));
}

type Directory = Map<number, TiffEntry>;

function readDirectories(tiff: Buffer, most = MAX_DIRECTORIES): Directory[] {
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  const littleEndian = tiff.toString("latin1", 0, 2) === "II";
  const short = (at: number) => view.getUint16(at, littleEndian);
  const long = (at: number) => view.getUint32(at, littleEndian);
  if (tiff.length < 8 || short(2) !== 42) return [];
  const directories = new Map<number, Directory>();
  let start = long(4);
  while (start && start + 2 <= tiff.length && !directories.has(start) && directories.size < most) {
    const entries: Directory = new Map();
    const end = start + 2 + Math.min(short(start), MAX_ENTRIES) * ENTRY_BYTES;
    for (let at = start + 2; at + ENTRY_BYTES <= Math.min(end, tiff.length); at += ENTRY_BYTES)
      entries.set(short(at), { count: long(at + 4), short: short(at + 8), offset: long(at + 8) });
    directories.set(start, entries);
    start = end + 4 <= tiff.length ? long(end) : 0;
  }
  return [...directories.values()];
}

function findEntry(tiff: Buffer, tag: number): TiffEntry | undefined {
  return readDirectories(tiff, 1)[0]?.get(tag);
}
