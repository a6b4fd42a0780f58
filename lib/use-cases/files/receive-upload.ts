import { ShopError } from "@/lib/domain/errors";
import { getDiskStorage } from "@/lib/providers/storage";
import { takeOver } from "@/lib/runtime/take-over";
import { whileGuestsHaveDisk } from "@/lib/use-cases/guests/room";

/**
 * The disk's counterpart of a presigned Blob address: the token is the whole permission. An address
 * holds one file's worth of disk, however many transfers are sent to it, and none outlasts it.
 */
export async function receiveUpload(
  token: string,
  readBody: (maxBytes: number, stop: AbortSignal) => AsyncIterable<Uint8Array>,
): Promise<void> {
  const disk = getDiskStorage();
  if (!disk) throw new ShopError("not_found", "Uploads go to the address that /api/uploads gives.");
  const { key, maxBytes, expiresAt, isForGuest } = disk.readUploadGrant(token);

  const replaced = new ShopError("conflict", "A newer transfer to this address has taken over.");
  await takeOver(key, replaced, async (superseded) => {
    const expiry = new AbortController();
    const timer = setTimeout(
      () => expiry.abort(new ShopError("forbidden", "This upload address has expired.")),
      expiresAt.getTime() - Date.now(),
    );
    try {
      const body = readBody(maxBytes, AbortSignal.any([superseded, expiry.signal]));
      await disk.removeFolder(key);
      await disk.put(key, isForGuest ? whileGuestsHaveDisk(body) : body);
    } finally {
      clearTimeout(timer);
    }
  });
}
