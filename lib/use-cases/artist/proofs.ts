import { and, eq, inArray, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type ArtistJobRow, type ProofRow, proofs, type PhotoRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { sum } from "@/lib/domain/numbers";
import type { Proof, ProofHistory } from "@/lib/domain/replies/artist";
import type { PhotoFormat } from "@/lib/domain/photos/uploads";
import { getSettings } from "@/lib/env";
import type { ServedFile } from "../files/served-file";
import type { ResultVersion } from "../files/storage-keys";
import { findVisiblePhoto } from "@/lib/use-cases/photos/find-photo";
import { resultFilesOf, stemOf } from "@/lib/use-cases/results/serve/result-files";
import type { Caller } from "../users/logins";

const EXTENSIONS: Partial<Record<PhotoFormat, string>> = { jpeg: "jpg", tiff: "tif" };

export function isProof({ id, version }: ResultVersion): SQL | undefined {
  return and(eq(proofs.restorationId, id), eq(proofs.version, version));
}

/** Oldest first. */
export function loadProofs(db: Database, restorationIds: string[]): Promise<ProofRow[]> {
  return db
    .select()
    .from(proofs)
    .where(inArray(proofs.restorationId, restorationIds))
    .orderBy(proofs.version);
}

export async function findProof(db: Database, id: string, version: string): Promise<ProofRow> {
  const proof = (await loadProofs(db, [id])).find(
    (candidate) => String(candidate.version) === version,
  );
  if (!proof) throw new ShopError("not_found", "There is no such file.");
  return proof;
}

/** Never the artist's own name for the file, which is a working name and may be another customer's. */
export function deliveredFile(photo: PhotoRow, format: PhotoFormat): Partial<ArtistJobRow> {
  return {
    deliveredFileName: `${stemOf(photo, "human")}.${EXTENSIONS[format] ?? format}`,
    deliveredFormat: format,
  };
}

export function presentProof({
  version,
  createdAt,
  changeRequest,
  declineReason,
}: ProofRow): Proof {
  return { version, createdAt: createdAt.toISOString(), changeRequest, declineReason };
}

/** Withdrawing a proof takes its artist's pay, so a colleague may not. */
export function mayWithdraw(caller: Caller, proof: ProofRow): boolean {
  return caller.role === "admin" || proof.artistId === caller.id;
}

export function roundsLeftAfter(delivered: ProofRow[]): number {
  const used = sum(delivered.map(({ changeRounds }) => changeRounds));
  return Math.max(0, getSettings().limits.changeRounds - used);
}

export async function getProofHistory(caller: Caller, id: string): Promise<ProofHistory> {
  await findVisiblePhoto(caller, id);
  const delivered = await loadProofs(await getDb(), [id]);
  return { proofs: delivered.map(presentProof), roundsLeft: roundsLeftAfter(delivered) };
}

/** Watermarked until the photo is paid for. The payment unlocks every version. */
export function proofFileOf(photo: PhotoRow, { version }: ProofRow): ServedFile {
  return resultFilesOf({ ...photo, version })[0];
}

export async function getProofPicture(
  caller: Caller,
  id: string,
  version: string,
): Promise<ServedFile> {
  const photo = await findVisiblePhoto(caller, id);
  return proofFileOf(photo, await findProof(await getDb(), id, version));
}
