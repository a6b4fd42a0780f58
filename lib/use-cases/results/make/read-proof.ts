import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { proofs } from "@/db/schema";
import { decodeScan } from "@/lib/imaging/decode/decode-photo";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { readStored } from "@/lib/providers/storage";
import { resultKey, type ResultVersion } from "@/lib/use-cases/files/storage-keys";

/** An artist's file, read as it was for its previews. */
export async function readProof(result: ResultVersion): Promise<Raster> {
  const db = await getDb();
  const [reading] = await db
    .select({ isLiftedIfDark: proofs.isLiftedIfDark })
    .from(proofs)
    .where(and(eq(proofs.restorationId, result.id), eq(proofs.version, result.version)));
  const file = await readStored(resultKey(result, "human", "upload"));
  return (await decodeScan(file, 0, reading)).picture;
}
