import { ShopError } from "@/lib/domain/errors";
import { discardUpload } from "../files/uploads";
import { inCustomerTransaction } from "../transaction";
import { findPhotosOfRequest } from "./create-restoration";
import { removeRestoration } from "../restorations/delete-restoration";

/**
 * Takes an upload back, with the unpaid photos made from it. The browser cannot name those after
 * a lost reply, and their request may even be under way still.
 */
export async function withdrawUpload(userId: string, uploadId: string): Promise<void> {
  // From here on, a request under way saves nothing. One that is saving now holds the lock.
  await discardUpload(userId, { uploadId });
  const photos = await inCustomerTransaction(userId, ({ db }) =>
    findPhotosOfRequest(db, userId, uploadId),
  );
  const unpaid = photos.filter(({ paidOrderId }) => !paidOrderId);
  if (unpaid.some(({ mode, status }) => mode === "human" && status === "processing")) {
    throw new ShopError(
      "conflict",
      "An artist has already started on this photo. You pay only if you want the result.",
    );
  }
  for (const photo of unpaid) await removeRestoration(photo);
}
