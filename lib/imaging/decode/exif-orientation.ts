const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** The orientation in an EXIF block, or 1 (upright) where it is missing or unreadable. */
export function readExifOrientation(exif: Buffer | undefined): number {
  const start = exif?.toString("latin1", 0, 32).search(/II\*\0|MM\0\*/) ?? -1;
  if (!exif || start === -1 || start + 8 > exif.length) return 1;

  const tiff = new DataView(exif.buffer, exif.byteOffset + start, exif.length - start);
  const littleEndian = exif.toString("latin1", start, start + 2) === "II";
  const directory = tiff.getUint32(4, littleEndian);
  if (directory + 2 > tiff.byteLength) return 1;

  const entryCount = tiff.getUint16(directory, littleEndian);
  const end = Math.min(directory + 2 + entryCount * ENTRY_BYTES, tiff.byteLength);
  for (let entry = directory + 2; entry + ENTRY_BYTES <= end; entry += ENTRY_BYTES) {
    if (tiff.getUint16(entry, littleEndian) === ORIENTATION_TAG) {
      return tiff.getUint16(entry + 8, littleEndian);
    }
  }
  return 1;
}
