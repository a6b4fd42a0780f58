import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hasErrorCode } from "@/lib/runtime/files";

/**
 * Where the test checkout and the test lab keep what a real vendor would remember.
 * It is synchronous on purpose: a read followed by a write cannot be interleaved.
 */
export class JsonFolder<Item> {
  constructor(private readonly folder: string) {}

  read(id: string): Item | null {
    try {
      return JSON.parse(readFileSync(/* turbopackIgnore: true */ this.fileOf(id), "utf8"));
    } catch (error) {
      if (hasErrorCode(error, "ENOENT")) return null;
      throw error;
    }
  }

  write(id: string, item: Item): Item {
    const file = this.fileOf(id);
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(`${file}.part`, JSON.stringify(item));
    renameSync(`${file}.part`, file);
    return item;
  }

  private fileOf(id: string): string {
    return path.join(/* turbopackIgnore: true */ this.folder, `${encodeURIComponent(id)}.json`);
  }
}
