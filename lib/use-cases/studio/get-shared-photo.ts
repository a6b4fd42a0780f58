import { and, eq, isNotNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type PhotoRow, photos, shareLinks, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { ResultOption } from "@/lib/domain/results/options";
import type { SharedPhoto } from "@/lib/domain/studio/studio";
import { framedLike, webCopyOf } from "@/lib/use-cases/results/serve/web-copies";
import type { ServedFile } from "../files/served-file";

const TOKEN_SHAPE = /^[\w-]{43}$/;

async function findShared(
  token: string,
): Promise<{ photo: PhotoRow; option: ResultOption } | undefined> {
  if (!TOKEN_SHAPE.test(token)) return undefined;
  const db = await getDb();
  const [shared] = await db
    .select({ photo: photos, option: shareLinks.option })
    .from(shareLinks)
    .innerJoin(photos, eq(photos.id, shareLinks.restorationId))
    .innerJoin(users, eq(users.id, photos.userId))
    .where(
      and(eq(shareLinks.token, token), isNotNull(photos.paidOrderId), eq(users.isActive, true)),
    );
  return shared;
}

export async function getSharedPhoto(token: string): Promise<SharedPhoto | null> {
  const shared = await findShared(token);
  if (!shared) return null;
  const { version, resultSizes } = shared.photo;
  const { width, height } =
    resultSizes[shared.option === "rebuilt" ? "rebuilt" : "option1"] ?? shared.photo;
  return {
    width,
    height,
    version,
    hasAddedColour: resultSizes[shared.option]?.hasAddedColour ?? false,
    isRebuilt: shared.option === "rebuilt",
  };
}

/** Only ever the web copies, which carry no metadata. */
export async function getSharedPicture(token: string, side: string): Promise<ServedFile> {
  const shared = await findShared(token);
  if (!shared || (side !== "before" && side !== "after"))
    throw new ShopError("not_found", "This link does not work any more.");
  const { photo, option } = shared;
  if (side === "after") return { ...(await webCopyOf(photo, option)), fileName: "after.jpg" };
  return framedLike(photo, option);
}
