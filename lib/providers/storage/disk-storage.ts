import { open, rm } from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import { ShopError } from "@/lib/domain/errors";
import { whileDiskHasRoom } from "@/lib/runtime/disk-space";
import { hasErrorCode, makeLastingFolder, writeWhole } from "@/lib/runtime/files";
import { secretsMatch, sign } from "@/lib/runtime/secrets";
import type { Storage, StoredFile, UploadGrant } from "./storage";

export class DiskStorage implements Storage {
  constructor(
    private readonly root: string,
    private readonly secret: string,
  ) {}

  async put(key: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
    const file = this.pathOf(key);
    await makeLastingFolder(path.dirname(file), this.root);
    const pieces = ArrayBuffer.isView(content) ? [content] : content;
    await writeWhole(file, whileDiskHasRoom(this.root, pieces));
  }

  async open(key: string): Promise<StoredFile | null> {
    try {
      const handle = await open(/* turbopackIgnore: true */ this.pathOf(key));
      const { size } = await handle.stat();
      // Counted in bytes: by default the adapter would read ahead 64,000 chunks.
      const strategy = new ByteLengthQueuingStrategy({ highWaterMark: 256 * 1024 });
      const stream = Readable.toWeb(handle.createReadStream(), { strategy });
      return { stream: stream as ReadableStream<Uint8Array>, size };
    } catch (error) {
      if (hasErrorCode(error, "ENOENT")) return null;
      throw error;
    }
  }

  async removeFolder(folder: string): Promise<void> {
    await rm(this.pathOf(folder), { recursive: true, force: true });
  }

  async createUploadAddress({
    key,
    maxBytes,
    expiresAt,
    isForGuest,
  }: UploadGrant): Promise<string> {
    const terms = [key, maxBytes, expiresAt, isForGuest];
    const grant = Buffer.from(JSON.stringify(terms)).toString("base64url");
    return `/api/uploads/${grant}.${this.signatureOf(grant)}`;
  }

  /** Checks the last part of an address made by `createUploadAddress`. */
  readUploadGrant(token: string): UploadGrant {
    const [grant, signature = ""] = token.split(".");
    if (!secretsMatch(signature, this.signatureOf(grant))) {
      throw new ShopError("forbidden", "This upload address is not valid.");
    }
    const [key, maxBytes, expiry, isForGuest] = JSON.parse(
      Buffer.from(grant, "base64url").toString(),
    );
    const expiresAt = new Date(expiry);
    if (expiresAt < new Date())
      throw new ShopError("forbidden", "This upload address has expired.");
    return { key, maxBytes, expiresAt, isForGuest };
  }

  private signatureOf(grant: string): string {
    return sign(this.secret, `upload:${grant}`);
  }

  private pathOf(key: string): string {
    const file = path.join(/* turbopackIgnore: true */ this.root, key);
    if (!file.startsWith(this.root + path.sep)) throw new Error(`Bad storage key: ${key}`);
    return file;
  }
}
