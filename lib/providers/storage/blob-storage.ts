import { del, get, issueSignedToken, list, presignUrl, put } from "@vercel/blob";
import type { BlobSettings } from "@/lib/env";
import type { Storage, StoredFile, UploadGrant } from "./storage";

export class BlobStorage implements Storage {
  constructor(private readonly settings: BlobSettings) {}

  async put(key: string, bytes: Uint8Array): Promise<void> {
    await put(key, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), {
      access: "private",
      allowOverwrite: true,
      ...this.settings.credentials,
    });
  }

  async open(key: string): Promise<StoredFile | null> {
    // Given a bare key, the SDK asks Vercel's host even when its API address is overridden.
    const { apiUrl } = this.settings;
    const location = apiUrl ? `${apiUrl}/${key}` : key;
    // The cache can lag an overwrite or a delete by a minute.
    const found = await get(location, {
      access: "private",
      useCache: false,
      ...this.settings.credentials,
    });
    if (found?.statusCode !== 200) return null;
    const isLengthExact = found.blob.size > 0 && !found.headers.has("content-encoding");
    return { stream: found.stream, size: isLengthExact ? found.blob.size : null };
  }

  async removeFolder(folder: string): Promise<void> {
    let cursor: string | undefined;
    do {
      const page = await list({ prefix: folder, cursor, ...this.settings.credentials });
      const urls = page.blobs
        .filter(({ pathname }) => `${pathname}/`.startsWith(`${folder}/`))
        .map(({ url }) => url);
      if (urls.length > 0) await del(urls, this.settings.credentials);
      cursor = page.hasMore ? page.cursor : undefined;
    } while (cursor);
  }

  async createUploadAddress({ key, maxBytes, expiresAt }: UploadGrant): Promise<string> {
    // Without `pathname` the token would cover the whole store.
    const scope = { pathname: key, maximumSizeInBytes: maxBytes, validUntil: expiresAt.getTime() };
    const signed = await issueSignedToken({
      ...scope,
      operations: ["put"],
      ...this.settings.credentials,
    });
    const { presignedUrl } = await presignUrl(signed, {
      ...scope,
      operation: "put",
      access: "private",
      addRandomSuffix: false,
      allowOverwrite: true,
    });
    return presignedUrl;
  }
}
