import { PhotoRefusal } from "./photo-refusal";
import { refuseIfTooLarge } from "./pixel-limit";

const START_OF_IMAGE = 0xd8;
export const END_OF_IMAGE = 0xd9;
const START_OF_SCAN = 0xda;
const ADOBE_MARKER = 0xee;
export const FIRST_RESTART = 0xd0;
const FRAME_MARKERS = new Set([0xc0, 0xc1, 0xc2, 0xc9, 0xca]);
const PROGRESSIVE_MARKERS = new Set([0xc2, 0xca]);

/** Encoders write about ten scans. Each costs a pass over the picture, however few its bytes. */
const MAX_SCANS = 64;
/** Room for a byte order mark, blank lines or an old Macintosh file header. */
const MAX_LEADING_BYTES = 128;
const COEFFICIENTS_PER_BLOCK = 64;

export interface JpegScan {
  /** The offset just past the scan's compressed data. */
  end: number;
  restartCount: number;
}

export interface JpegStructure {
  hasEndMarker: boolean;
  scans: JpegScan[];
  isProgressive: boolean;
  /** Whether the scans announce every coefficient of every channel at full precision. */
  hasAllScans: boolean;
  /** Adobe stores inks inverted, and says so. libvips assumes that everyone does. */
  hasPlainInks: boolean;
}

export function findJpegStart(file: Buffer): number | undefined {
  if (file[0] === 0xff && file[1] === START_OF_IMAGE) return 0;
  const start = file.subarray(0, MAX_LEADING_BYTES + 3).indexOf("ffd8ff", 0, "hex");
  return start === -1 ? undefined : start;
}

/**
 * Walks the markers of the first picture. Segments are skipped by their length, so the end marker
 * of an EXIF thumbnail is never taken for the picture's own.
 */
export function readJpegStructure(jpeg: Buffer): JpegStructure {
  const scans: JpegScan[] = [];
  const finishedCoefficients = new Set<number>();
  let frame = { channels: 0, progressive: false };
  let isAdobes = false;
  let at = findMarker(jpeg, 2);

  while (startsWholeSegment(jpeg, at)) {
    const marker = jpeg[at + 1];
    const content = at + 4;
    at += 2 + jpeg.readUInt16BE(at + 2);

    isAdobes ||= marker === ADOBE_MARKER;
    if (FRAME_MARKERS.has(marker) && at - content >= 6) {
      const height = jpeg.readUInt16BE(content + 1);
      refuseIfTooLarge({ width: jpeg.readUInt16BE(content + 3), height });
      frame = { channels: jpeg[content + 5], progressive: PROGRESSIVE_MARKERS.has(marker) };
    } else if (marker === START_OF_SCAN) {
      if (scans.length === MAX_SCANS) throw new PhotoRefusal("too-complex");
      const header = jpeg.subarray(content, at);
      for (const key of finishedBy(header, frame.progressive)) finishedCoefficients.add(key);
      const scan = readScanData(jpeg, at);
      scans.push(scan);
      at = scan.end;
    }
    at = findMarker(jpeg, at);
  }

  return {
    hasEndMarker: jpeg[at + 1] === END_OF_IMAGE,
    scans,
    isProgressive: frame.progressive,
    hasPlainInks: frame.channels === 4 && !isAdobes,
    hasAllScans: finishedCoefficients.size >= frame.channels * COEFFICIENTS_PER_BLOCK,
  };
}

function isRestart(marker: number): boolean {
  return marker >= FIRST_RESTART && marker < FIRST_RESTART + 8;
}

/** The next marker that is no restart, past any stray bytes; or the end of the file. */
function findMarker(jpeg: Buffer, from: number): number {
  let at = findAnyMarker(jpeg, from);
  while (isRestart(jpeg[at + 1])) at = findAnyMarker(jpeg, at + 2);
  return at;
}

function findAnyMarker(jpeg: Buffer, from: number): number {
  for (let at = from; at < jpeg.length - 1; at++) {
    // FF 00 is a data byte, and FF FF is padding.
    if (jpeg[at] === 0xff && jpeg[at + 1] !== 0 && jpeg[at + 1] !== 0xff) return at;
  }
  return jpeg.length;
}

function startsWholeSegment(jpeg: Buffer, at: number): boolean {
  if (at + 4 > jpeg.length) return false;
  const marker = jpeg[at + 1];
  if (marker < 0xc0 || marker === START_OF_IMAGE || marker === END_OF_IMAGE) return false;
  return at + 2 + jpeg.readUInt16BE(at + 2) <= jpeg.length;
}

function readScanData(jpeg: Buffer, from: number): JpegScan {
  let restartCount = 0;
  let end = findAnyMarker(jpeg, from);
  while (isRestart(jpeg[end + 1])) {
    // Restart markers count from 0 to 7 and round again, so a gap is a lost band of the picture.
    if (jpeg[end + 1] !== FIRST_RESTART + (restartCount % 8)) throw new PhotoRefusal("damaged");
    restartCount++;
    end = findAnyMarker(jpeg, end + 2);
  }
  // Padding before the marker is not data.
  while (end > from && jpeg[end - 1] === 0xff) end--;
  return { end, restartCount };
}

/** One number for each pair of channel and coefficient that this scan brings to full precision. */
function finishedBy(scanHeader: Buffer, progressive: boolean): number[] {
  // Some phones leave these fields zero in a sequential picture, where decoders ignore them.
  const [first, last, precision] = progressive ? scanHeader.subarray(-3) : [0, 63, 0];
  if ((precision & 0x0f) !== 0) return [];

  const keys: number[] = [];
  for (let index = 0; index < Math.min(scanHeader[0], 4); index++) {
    const channel = scanHeader[1 + 2 * index];
    for (let coefficient = first; coefficient <= Math.min(last, 63); coefficient++) {
      keys.push(channel * COEFFICIENTS_PER_BLOCK + coefficient);
    }
  }
  return keys;
}
