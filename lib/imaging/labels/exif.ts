import type { Labels } from "./labels";

const TYPES = { text: 2, short: 3, long: 4, fraction: 5, bytes: 7 };
const TAGS = {
  description: 0x10e,
  across: 0x11a,
  down: 0x11b,
  unit: 0x128,
  exif: 0x8769,
  version: 0x9000,
  taken: 0x9003,
};
const INCHES = 2;
const HEADER = Buffer.from("MM\0*\0\0\0\x08", "latin1");

interface Entry {
  tag: number;
  type: number;
  count: number;
  value: Buffer;
}

function longs(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, at) => bytes.writeUInt32BE(value, 4 * at));
  return bytes;
}

/** In UTF-8, which readers take although the standard long asked for ASCII. */
function textEntry(tag: number, text: string): Entry {
  const value = Buffer.from(`${text}\0`);
  return { tag, type: TYPES.text, count: value.length, value };
}

/** A directory that begins at `start`, followed by the values that do not fit in it. */
function directory(entries: Entry[], start: number): Buffer {
  const table = Buffer.alloc(2 + 12 * entries.length + 4);
  let values = Buffer.alloc(0);
  table.writeUInt16BE(entries.length);
  entries.forEach(({ tag, type, count, value }, index) => {
    const isLong = value.length > 4;
    longs(tag * 0x10000 + type, count).copy(table, 2 + 12 * index);
    (isLong ? longs(start + table.length + values.length) : value).copy(table, 10 + 12 * index);
    if (isLong) values = Buffer.concat([values, value, Buffer.alloc(value.length % 2)]);
  });
  return Buffer.concat([table, values]);
}

/** sharp writes EXIF only while it encodes, and a label must not cost a picture its pixels. */
export function exifOf({ dpi, description, takenAt }: Labels): Buffer {
  const entries: Entry[] = [];
  if (description) entries.push(textEntry(TAGS.description, description));
  if (dpi) {
    for (const tag of [TAGS.across, TAGS.down])
      entries.push({ tag, type: TYPES.fraction, count: 1, value: longs(dpi, 1) });
    entries.push({ tag: TAGS.unit, type: TYPES.short, count: 1, value: Buffer.of(0, INCHES) });
  }
  if (!takenAt) return Buffer.concat([HEADER, directory(entries, HEADER.length)]);

  const pointingAt = (start: number): Buffer =>
    directory(
      [...entries, { tag: TAGS.exif, type: TYPES.long, count: 1, value: longs(start) }],
      HEADER.length,
    );
  const start = HEADER.length + pointingAt(0).length;
  const taken = textEntry(TAGS.taken, takenAt.replaceAll("-", ":").replace("T", " "));
  const version = { tag: TAGS.version, type: TYPES.bytes, count: 4, value: Buffer.from("0232") };
  return Buffer.concat([HEADER, pointingAt(start), directory([version, taken], start)]);
}
