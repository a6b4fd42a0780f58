import { PhotoRefusal } from "./photo-refusal";
import { refuseIfTooLarge } from "./pixel-limit";

const OS2_HEADER_SIZE = 12;
const INFO_HEADER_SIZE = 40;
const V5_HEADER_SIZE = 124;
export const BMP_HEADER_SIZES = new Set([
  OS2_HEADER_SIZE,
  INFO_HEADER_SIZE,
  52,
  56,
  108,
  V5_HEADER_SIZE,
]);

const FILE_HEADER_SIZE = 14;
/** Where each field lies in the file, for every header but OS/2's. */
const AT = {
  pixelOffset: 10,
  headerSize: 14,
  width: 18,
  height: 22,
  planes: 26,
  depth: 28,
  compression: 30,
  paletteLength: 46,
  masks: 54,
  colourSpace: 70,
  profileOffset: 126,
  profileSize: 130,
};
const COMPRESSION = { none: 0, rle8: 1, rle4: 2, masks: 3, masksWithAlpha: 6 };
const STANDARD_MASKS: Partial<Record<number, number[]>> = {
  16: [0x7c00, 0x03e0, 0x001f],
  32: [0xff0000, 0xff00, 0xff],
};

export interface PreparedBmp {
  /** A copy of the file, with a header that bmp-ts reads correctly. */
  bytes: Buffer;
  profile: Buffer | undefined;
}

/** Checks a BMP's header, and rewrites the valid kinds that bmp-ts refuses or misreads. */
export function prepareBmp(file: Buffer): PreparedBmp {
  const headerSize = file.readUInt32LE(AT.headerSize);
  if (file.length < FILE_HEADER_SIZE + headerSize) throw new PhotoRefusal("damaged");
  const bytes = headerSize === OS2_HEADER_SIZE ? fromOs2(file) : Buffer.from(file);

  const height = Math.abs(bytes.readInt32LE(AT.height));
  refuseIfTooLarge({ width: bytes.readInt32LE(AT.width), height });

  const compression = bytes.readUInt32LE(AT.compression);
  if (!Object.values(COMPRESSION).includes(compression)) throw new PhotoRefusal("unsupported");

  const depth = bytes.readUInt16LE(AT.depth);
  // A palette is only a hint above 8 bits, yet bmp-ts would allocate whatever length is stated.
  if (depth > 8 || bytes.readUInt32LE(AT.paletteLength) > 2 ** depth) {
    bytes.writeUInt32LE(0, AT.paletteLength);
  }
  // Long headers have mask fields even when unused. bmp-ts would apply their zeros, giving black.
  if (headerSize > INFO_HEADER_SIZE && compression === COMPRESSION.none) {
    STANDARD_MASKS[depth]?.forEach((mask, index) =>
      bytes.writeUInt32LE(mask, AT.masks + 4 * index),
    );
  }
  return { bytes, profile: headerSize === V5_HEADER_SIZE ? embeddedProfile(file) : undefined };
}

function embeddedProfile(file: Buffer): Buffer | undefined {
  // "MBED", stored little-endian.
  if (file.toString("latin1", AT.colourSpace, AT.colourSpace + 4) !== "DEBM") return undefined;
  const start = FILE_HEADER_SIZE + file.readUInt32LE(AT.profileOffset);
  return file.subarray(start, start + file.readUInt32LE(AT.profileSize));
}

/** OS/2 and Windows 2 files have 16-bit sizes and three bytes, not four, to a palette colour. */
function fromOs2(file: Buffer): Buffer {
  const depth = file.readUInt16LE(24);
  const paletteLength = depth <= 8 ? 2 ** depth : 0;
  const paletteStart = FILE_HEADER_SIZE + INFO_HEADER_SIZE;

  const head = Buffer.alloc(paletteStart + 4 * paletteLength);
  head.write("BM");
  head.writeUInt32LE(head.length, AT.pixelOffset);
  head.writeUInt32LE(INFO_HEADER_SIZE, AT.headerSize);
  head.writeInt32LE(file.readUInt16LE(18), AT.width);
  head.writeInt32LE(file.readUInt16LE(20), AT.height);
  head.writeUInt16LE(1, AT.planes);
  head.writeUInt16LE(depth, AT.depth);
  for (let index = 0; index < paletteLength; index++) {
    const colour = FILE_HEADER_SIZE + OS2_HEADER_SIZE + 3 * index;
    head.set(file.subarray(colour, colour + 3), paletteStart + 4 * index);
  }
  return Buffer.concat([head, file.subarray(file.readUInt32LE(AT.pixelOffset))]);
}
