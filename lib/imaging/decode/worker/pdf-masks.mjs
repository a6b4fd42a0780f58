// A scanner that compresses in layers saves coarse colours, and the detail in a finer mask. PDFium
// draws such a mask but does not tell its size. A picture's dictionary is never packed or
// encrypted, so the size is read from the file's text.

/** From an object's number to the start of its stream. */
const STREAM_HEAD = /(?<!\d)(\d{1,9})\s{1,4}\d{1,5}\s{1,4}obj((?:(?!obj)[^]){1,4000}?)stream/g;

/**
 * @param {string} head
 * @param {string} key
 */
function numberIn(head, key) {
  return Number(new RegExp(`/${key}\\s+(\\d+)`).exec(head)?.[1]);
}

/**
 * How many pixels the finest mask has, among the file's pictures of a size.
 * @param {Uint8Array} bytes
 * @returns {(width: number, height: number) => number}
 */
export function readMaskSizes({ buffer, byteOffset, length }) {
  const text = Buffer.from(buffer, byteOffset, length).toString("latin1");
  /** @type {Map<number, { width: number, height: number, mask: number }>} */
  const pictures = new Map();
  for (const [, number, head] of text.includes("Mask") ? text.matchAll(STREAM_HEAD) : []) {
    const [width, height, mask] = ["Width", "Height", "S?Mask"].map((key) => numberIn(head, key));
    if (width && height) pictures.set(Number(number), { width, height, mask });
  }

  /** @type {Map<string, number>} */
  const finest = new Map();
  for (const { width, height, mask } of pictures.values()) {
    const [size, its] = [`${width} ${height}`, pictures.get(mask)];
    if (its) finest.set(size, Math.max(finest.get(size) ?? 0, its.width * its.height));
  }
  return (width, height) => finest.get(`${width} ${height}`) ?? 0;
}
