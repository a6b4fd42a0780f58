import type { Labels } from "@/lib/imaging/labels/labels";
import { HEAD_BYTES, withLabels } from "@/lib/imaging/labels/with-labels";
import type { StoredFile } from "@/lib/providers/storage/storage";
import { sha256 } from "@/lib/runtime/secrets";
import type { ServedFile } from "./served-file";

/** Labels are written as the file is served, so they can change without touching what is stored. */
export function labelled(file: ServedFile, labels: Labels): ServedFile {
  async function open(): Promise<StoredFile> {
    const { stream, size } = await file.open();
    const reader = stream.getReader();
    let head = Buffer.alloc(0);
    while (head.length < HEAD_BYTES) {
      const { value } = await reader.read();
      if (!value) break;
      head = Buffer.concat([head, value]);
    }
    const newHead = withLabels(head, labels);
    return {
      size: size && size + newHead.length - head.length,
      stream: new ReadableStream({
        start: (controller) => controller.enqueue(newHead),
        async pull(controller) {
          const { value } = await reader.read();
          if (value) controller.enqueue(value);
          else controller.close();
        },
        cancel: () => reader.cancel(),
      }),
    };
  }
  return { ...file, open, tag: sha256(file.tag + JSON.stringify(labels)) };
}
