import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { init } from "@embedpdf/pdfium";

const wasmBinary = await readFile(
  createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm"),
);
export const pdf = await init({ wasmBinary });
pdf.PDFiumExt_Init();
export const memory = /** @type {typeof pdf.pdfium & { HEAPU8: Uint8Array }} */ (pdf.pdfium);
export const scratch = memory.wasmExports.malloc(64);

/**
 * Calls a PDFium function that answers through pointers.
 * @param {"float" | "i32"} type
 * @param {number} count
 * @param {(...pointers: number[]) => unknown} call
 * @returns {number[]}
 */
export function answersOf(type, count, call) {
  const pointers = Array.from({ length: count }, (_, index) => scratch + 4 * index);
  call(...pointers);
  return pointers.map((pointer) => memory.getValue(pointer, type));
}
