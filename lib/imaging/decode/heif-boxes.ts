import { PhotoRefusal } from "./photo-refusal";
import { refuseIfTooLarge } from "./pixel-limit";

interface Box {
  type: string;
  content: Buffer;
  /** The offset just past the box, within its parent. */
  end: number;
}

/** What sharp's metadata leaves out about the main picture of a HEIC or AVIF file. */
export interface HeifStructure {
  /** Where the boxes stop. Some phones append data that is no box. */
  end: number;
  /** Whether the container says how to turn or mirror the picture. */
  statesOrientation: boolean;
  /** The colour primaries of an "nclx" tag, numbered as in ITU-T H.273. */
  primaries: number | undefined;
  /** Its transfer function, likewise. */
  transfer: number | undefined;
}

/** Far more than a tiled photo needs, and few enough to walk without stalling the server. */
const MAX_BOXES = 10_000;
const VERSION_AND_FLAGS_BYTES = 4;

export function readHeifBrands(file: Buffer): string[] {
  const content = findBox(readBoxes(file), "ftyp");
  return content.toString("latin1", 0, 256).match(/.{4}/gs) ?? [];
}

export function readHeifStructure(file: Buffer): HeifStructure {
  const topLevel = readBoxes(file);
  const meta = readBoxes(findBox(topLevel, "meta").subarray(VERSION_AND_FLAGS_BYTES));
  const itemProperties = readBoxes(findBox(meta, "iprp"));
  const properties = readBoxes(findBox(itemProperties, "ipco"));

  try {
    for (const { type, content } of properties) {
      if (type !== "ispe") continue;
      refuseIfTooLarge({ width: content.readUInt32BE(4), height: content.readUInt32BE(8) });
    }

    const pitm = findBox(meta, "pitm");
    const mainId = pitm.readUIntBE(VERSION_AND_FLAGS_BYTES, pitm[0] === 0 ? 2 : 4);
    const indexes = propertyIndexesOf(mainId, findBox(itemProperties, "ipma"));
    const own = properties.filter((_, index) => indexes.includes(index + 1));
    const nclx = own.find(
      ({ type, content }) => type === "colr" && content.toString("latin1", 0, 4) === "nclx",
    );
    return {
      end: topLevel[topLevel.length - 1].end,
      statesOrientation: own.some(({ type }) => type === "irot" || type === "imir"),
      primaries: nclx?.content.readUInt16BE(4),
      transfer: nclx?.content.readUInt16BE(6),
    };
  } catch (cause) {
    // Reading past the end of a box.
    if (cause instanceof RangeError) throw new PhotoRefusal("damaged", { cause });
    throw cause;
  }
}

/** The whole boxes in `parent`, up to the first that does not fit. */
function readBoxes(parent: Buffer): Box[] {
  const boxes: Box[] = [];
  let at = 0;
  while (at + 8 <= parent.length && boxes.length < MAX_BOXES) {
    const statedSize = parent.readUInt32BE(at);
    const isLong = statedSize === 1 && at + 16 <= parent.length;
    const headerSize = isLong ? 16 : 8;
    // A size of 0 means "to the end".
    const size = isLong ? Number(parent.readBigUInt64BE(at + 8)) : statedSize || parent.length - at;
    if (size < headerSize || at + size > parent.length) break;

    const type = parent.toString("latin1", at + 4, at + 8);
    boxes.push({ type, content: parent.subarray(at + headerSize, at + size), end: at + size });
    at += size;
  }
  return boxes;
}

function findBox(boxes: Box[], type: string): Buffer {
  const box = boxes.find((candidate) => candidate.type === type);
  if (!box) throw new PhotoRefusal("damaged");
  return box.content;
}

/** The properties of one item, as positions counted from 1. */
function propertyIndexesOf(itemId: number, ipma: Buffer): number[] {
  const idBytes = ipma[0] === 0 ? 2 : 4;
  const indexBytes = ipma[3] & 1 ? 2 : 1;
  // The top bit says whether the property is essential.
  const indexMask = indexBytes === 2 ? 0x7fff : 0x7f;

  let at = VERSION_AND_FLAGS_BYTES + 4;
  while (at < ipma.length) {
    const id = ipma.readUIntBE(at, idBytes);
    const length = ipma.readUInt8(at + idBytes);
    const first = at + idBytes + 1;
    if (id === itemId) {
      return Array.from(
        { length },
        (_, index) => ipma.readUIntBE(first + index * indexBytes, indexBytes) & indexMask,
      );
    }
    at = first + length * indexBytes;
  }
  return [];
}
