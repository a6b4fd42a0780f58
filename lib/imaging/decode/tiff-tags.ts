// EXIF is laid out as a TIFF file, so one reader serves both.
const ORIENTATION_TAG = 274;
const EXTRA_SAMPLES_TAG = 338;
const PROFILE_TAG = 34675;
const ENTRY_BYTES = 12;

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

/** Looks in the first directory of a classic TIFF; BigTIFF is not read. */
function findEntry(tiff: Buffer, tag: number): TiffEntry | undefined {
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  const littleEndian = tiff.toString("latin1", 0, 2) === "II";
  if (tiff.length < 8 || view.getUint16(2, littleEndian) !== 42) return undefined;

  const directory = view.getUint32(4, littleEndian);
  if (directory + 2 > tiff.length) return undefined;
  const entryCount = view.getUint16(directory, littleEndian);
  const end = Math.min(directory + 2 + entryCount * ENTRY_BYTES, tiff.length);

  for (let at = directory + 2; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    if (view.getUint16(at, littleEndian) !== tag) continue;
    return {
      count: view.getUint32(at + 4, littleEndian),
      short: view.getUint16(at + 8, littleEndian),
      offset: view.getUint32(at + 8, littleEndian),
    };
  }
  return undefined;
}
