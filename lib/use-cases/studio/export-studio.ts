import { eq, inArray } from "drizzle-orm";
import { getDb } from "@/db/client";
import { hostedCalls, photos, resultVersions, shareLinks, touchUps } from "@/db/schema";
import { isVersionOfTouchUp } from "@/lib/use-cases/results/make/find-touch-up";
import { presentShareLink } from "./share-links";

/** The studio's part of an account's export. */
export async function exportStudio(userId: string): Promise<Record<string, object[]>> {
  const db = await getDb();
  const ownPhotos = db.select({ id: photos.id }).from(photos).where(eq(photos.userId, userId));
  const links = await db
    .select()
    .from(shareLinks)
    .where(inArray(shareLinks.restorationId, ownPhotos));
  const { restorationId, tool, provider, sentAt } = hostedCalls;
  return {
    touchUps: await db
      .select({ restorationId: touchUps.restorationId, edits: resultVersions.edits })
      .from(touchUps)
      .innerJoin(resultVersions, isVersionOfTouchUp)
      .where(inArray(touchUps.restorationId, ownPhotos)),
    shareLinks: links.map((link) => ({
      restorationId: link.restorationId,
      ...presentShareLink(link),
    })),
    hostedCalls: await db
      .select({ restorationId, tool, provider, sentAt })
      .from(hostedCalls)
      .where(eq(hostedCalls.userId, userId)),
  };
}
