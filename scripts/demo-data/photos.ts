import { eq } from "drizzle-orm";
import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { getDb } from "@/db/client";
import { type PhotoRow, photos } from "@/db/schema";
import { PHOTO_MOVES } from "@/lib/domain/photos/photo-moves";
import type { Mode } from "@/lib/domain/photos/photos";
import { AI_OPTIONS } from "@/lib/domain/results/options";
import { claimJob, deliverJob } from "@/lib/use-cases/artist/work-on-job";
import { createPhotos } from "@/lib/use-cases/intake/create-photos";
import { movePhoto } from "@/lib/use-cases/photos/move-photos";
import { putCopy, storePreview } from "@/lib/use-cases/results/make/store-previews";
import { watermark } from "@/lib/use-cases/results/make/watermark";
import type { Caller } from "@/lib/use-cases/users/logins";
import { setFullSize } from "@/lib/use-cases/results/records/owed-files";
import { reserveVersion, showVersion } from "@/lib/use-cases/results/records/result-versions";

const SIDE = 360;

/** The login page's example stands in for every photo and every result. */
function example(name: "before" | "after"): Promise<Buffer> {
  return readFile(`public/example/${name}.jpg`).then((bytes) =>
    sharp(bytes).resize(SIDE, SIDE, { fit: "inside" }).jpeg().toBuffer(),
  );
}

async function exampleFile(name: "before" | "after", fileName: string): Promise<File> {
  return new File([new Uint8Array(await example(name))], fileName);
}

export async function changePhoto(id: string, fields: Partial<PhotoRow>): Promise<void> {
  const db = await getDb();
  await db.update(photos).set(fields).where(eq(photos.id, id));
}

export async function addPhoto(customer: Caller, mode: Mode): Promise<PhotoRow> {
  const file = await exampleFile(
    "before",
    `demo-photo-${customer.lastName.replace(/\D/g, "")}.jpg`,
  );
  const {
    photos: [photo],
  } = await createPhotos(customer, {
    file,
    mode,
    restorationNote: "Demo note: please mend the crack.",
  });
  await changePhoto(photo.id, { createdAt: customer.createdAt });
  return photo;
}

export async function addAiResult(customer: Caller): Promise<string> {
  const photo = await addPhoto(customer, "ai");
  const { id, width, height } = photo;
  const jpg = await example("after");
  const [db, made] = [await getDb(), await reserveVersion(photo)];
  const result = { id, version: made!.version, options: AI_OPTIONS };
  await storePreview(result, { web: jpg, watermarked: await watermark(jpg, id, "restored") });
  await putCopy(result, "full.jpg", jpg);
  await putCopy(result, "full.png", await sharp(jpg).png().toBuffer());
  await setFullSize(db, result, "stored");
  const resultSizes = Object.fromEntries(AI_OPTIONS.map((option) => [option, { width, height }]));
  await showVersion(db, result, { resultSizes });
  await movePhoto(db, PHOTO_MOVES.engineFinishes, id);
  return id;
}

export async function addArtistResult(customer: Caller, artist: Caller): Promise<string> {
  const { id } = await addPhoto(customer, "human");
  await claimJob(artist, id);
  await deliverJob(artist, id, { file: await exampleFile("after", "demo-result.jpg") });
  return id;
}
