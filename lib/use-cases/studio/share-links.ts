import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type ShareLinkRow, shareLinks } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { ShareLink } from "@/lib/domain/replies/studio";
import { defaultOption, type ResultOption } from "@/lib/domain/results/options";
import { getSettings } from "@/lib/env";
import { randomToken } from "@/lib/runtime/secrets";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import { checkOption } from "@/lib/use-cases/results/serve/result-files";
import { inCustomerTransaction } from "../transaction";
import { findFinishedPhoto } from "./find-finished-photo";

export function presentShareLink({ token, option }: ShareLinkRow): ShareLink {
  return { url: `${getSettings().appUrl}/share/${token}`, option };
}

/** A photo has one link. Asked again, this keeps its address and may change the option it shows. */
export function sharePhoto(userId: string, id: string, wanted?: ResultOption): Promise<ShareLink> {
  return inCustomerTransaction(userId, async ({ db }) => {
    const photo = await findFinishedPhoto(db, userId, id);
    if (!photo.paidOrderId)
      throw new ShopError("payment_required", "Please pay for this restoration before sharing it");
    const option = checkOption(photo, wanted ?? defaultOption(photo.mode, "cover"));
    const [link] = await db
      .insert(shareLinks)
      .values({ restorationId: id, token: randomToken(), option })
      .onConflictDoUpdate({ target: shareLinks.restorationId, set: { option } })
      .returning();
    return presentShareLink(link);
  });
}

export async function revokeShareLink(userId: string, id: string): Promise<void> {
  const db = await getDb();
  await findOwnPhoto(db, userId, id);
  await db.delete(shareLinks).where(eq(shareLinks.restorationId, id));
}
