import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { proofs } from "@/db/schema";
import type { PhotoSource } from "@/lib/imaging/source";
import { readStored } from "@/lib/providers/storage";
import { resultKey, type ResultVersion } from "@/lib/use-cases/files/storage-keys";

/** An artist's file, to be read as it was for its previews. */
export async function readProof(result: ResultVersion): Promise<PhotoSource> {
  const db = await getDb();
  const [reading] = await db
    .select({ isLiftedIfDark: proofs.isLiftedIfDark })
    .from(proofs)
    .where(and(eq(proofs.restorationId, result.id), eq(proofs.version, result.version)));
  const file = await readStored(resultKey(result, "human", "upload"));
  return { file, ...reading };
}
