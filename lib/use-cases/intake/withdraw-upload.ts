import { ShopError } from "@/lib/domain/errors";
import type { UploadPage } from "@/lib/domain/schemas/photos";
import { discardUpload } from "../files/uploads";
import { inCustomerTransaction } from "../transaction";
import { findPhotosOfRequest, requestKeyOf } from "./create-photos";
import { removePhoto } from "@/lib/use-cases/photos/delete-photo";

/**
 * Takes an upload back, with the unpaid photos made from it. The browser cannot name those after
 * a lost reply, and their request may even be under way still.
 */
export async function withdrawUpload(userId: string, upload: UploadPage): Promise<void> {
  // From here on, a request under way saves nothing. One that is saving now holds the lock.
  if (!upload.page) await discardUpload(userId, upload);
  const photos = await inCustomerTransaction(userId, ({ db }) =>
    findPhotosOfRequest(db, userId, requestKeyOf(upload)),
  );
  const unpaid = photos.filter(({ paidOrderId }) => !paidOrderId);
  if (unpaid.some(({ mode, status }) => mode === "human" && status === "processing")) {
    throw new ShopError(
      "conflict",
      "An artist has already started on this photo. You pay only if you want the result.",
    );
  }
  for (const photo of unpaid) await removePhoto(photo);
}
