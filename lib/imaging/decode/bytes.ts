/** Views the same memory as a Buffer; `Buffer.from(bytes)` would copy it. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
