import { randomUUID } from "node:crypto";
import { getDb } from "@/db/client";
import type { PhotoRow } from "@/db/schema";
import { DRAFT_OPTIONS, jobNumber } from "@/lib/domain/photos/artist-jobs";
import { ShopError } from "@/lib/domain/errors";
import { OPTION_DETAILS } from "@/lib/domain/results/options";
import { drawSpots } from "@/lib/imaging/studio/views";
import { withoutMetadata } from "@/lib/imaging/without-metadata";
import { readStored } from "@/lib/providers/storage";
import {
  artistPictureKey,
  artistDraftKey,
  originalKey,
  resultKey,
} from "@/lib/use-cases/files/storage-keys";
import { ownFileOf, withOpenedSource } from "@/lib/use-cases/photos/read-source";
import { fileOf, JPEG, type ServedFile, serveStored } from "../files/served-file";
import type { Caller } from "../users/logins";
import { findClaimedJob, findDeliveredJob, findJob, type Job, refuseIfNotFor } from "./find-job";
import { findProof } from "./proofs";

/** Never with its metadata, which can hold the customer's address. */
async function originalOf(photo: PhotoRow, stem: string): Promise<ServedFile> {
  const { bytes, format } = await withOpenedSource(photo, async (image, source) =>
    withoutMetadata(await ownFileOf(image, source), image),
  );
  return {
    fileName: `${stem}.${format}`,
    contentType: `image/${format}`,
    tag: `artist-original-${photo.id}`,
    open: async () => fileOf(bytes),
  };
}

function markedCopyOf({ id, spots }: Job, stem: string): ServedFile {
  return {
    fileName: `${stem}-marked.jpg`,
    contentType: JPEG,
    tag: `marked-${id}`,
    open: async () => fileOf(await drawSpots(await readStored(originalKey(id, "web.jpg")), spots)),
  };
}

/**
 * `name` is `thumbnail`, `original`, `marked`, `reference`, one of the engine's options, or the version of a proof.
 * Only the thumbnail can be had before the job is claimed. After delivery there is also
 * `proof-thumbnail`, to check that the right file was sent.
 */
export async function getJobFile(artist: Caller, id: string, name: string): Promise<ServedFile> {
  const db = await getDb();
  const stem = `job-${jobNumber(id)}`;
  const delivered = await findDeliveredJob(db, artist, id);
  if (delivered && name === "proof-thumbnail")
    return serveStored(resultKey(delivered, "human", "thumb.jpg"), `${stem}-proof.jpg`, JPEG);
  if (name === "thumbnail") {
    if (!delivered) refuseIfNotFor(await findJob(db, id), artist);
    return serveStored(originalKey(id, "thumb.jpg"), `${stem}.jpg`, JPEG);
  }

  const job = await findClaimedJob(db, artist, id);
  if (name === "original") return originalOf(job, `${stem}-original`);

  if (name === "reference")
    return serveStored(artistPictureKey(id, name), `${stem}-reference.jpg`, JPEG);
  if (name === "marked") return markedCopyOf(job, stem);
  const option = DRAFT_OPTIONS.find((candidate) => candidate === name);
  if (option) {
    if (job.draftStatus !== "ready")
      throw new ShopError("not_ready", "The engine's repair is not ready.");
    if (option === "rebuilt" && !job.hasRebuiltDraft)
      throw new ShopError("not_found", "This job has no rebuilt picture.");
    const fileName = `${stem}-${OPTION_DETAILS[option].label}.png`;
    // A guide changes the file under its key.
    return { ...serveStored(artistDraftKey(id, option), fileName, "image/png"), tag: randomUUID() };
  }

  const { version, format } = await findProof(db, id, name);
  return serveStored(
    resultKey({ id, version }, "human", "upload"),
    `${stem}-version-${version}.${format}`,
    `image/${format}`,
  );
}
