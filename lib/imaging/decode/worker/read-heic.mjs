import decodeHeic from "heic-decode";

/**
 * Returns RGBA in the file's own colour space, with the container's turn and crop applied.
 * @param {{ bytes: Uint8Array, page?: number }} request
 * @returns {Promise<import("../read-raw-pixels").RawPixels>}
 */
export async function decode({ bytes, page = 0 }) {
  const pictures = await decodeHeic.all({ buffer: bytes });
  const { data, width, height } = await pictures[page].decode();
  return { data: new Uint8Array(data.buffer), width, height, channels: 4 };
}
