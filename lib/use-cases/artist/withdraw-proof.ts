import { and, eq, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  orderLines,
  printCartItems,
  type ProofRow,
  proofs,
  type PhotoRow,
  photos,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { ResultSizes } from "@/lib/domain/replies/photos";
import { openSource } from "@/lib/imaging/source";
import { inFileTurn } from "@/lib/use-cases/files/file-turns";
import { dropEarningsWithoutProof } from "@/lib/use-cases/money/artist-earnings";
import { changeJob } from "@/lib/use-cases/photos/artist-jobs";
import { hasOpenPrint } from "@/lib/use-cases/photos/relatives-prints";
import { retireVersion } from "@/lib/use-cases/results/records/prune-versions";
import { readProof } from "@/lib/use-cases/results/make/read-proof";
import { showVersion } from "@/lib/use-cases/results/records/result-versions";
import { recordAction } from "../record-action";
import { removeDueFolders, scheduleRemoval } from "../files/folder-removals";
import { type ResultVersion, versionFolder } from "../files/storage-keys";
import { jobReopenedMail, proofWithdrawnMail } from "../mail/office-messages";
import { mailShop, mailUser } from "../mail/queue-mail";
import { closeCheckout } from "../orders/close-checkout";
import { takePrintsOut } from "../orders/take-out-of-carts";
import { photoNotFound } from "@/lib/use-cases/photos/find-photo";
import { inCustomerTransaction, type Transaction } from "../transaction";
import type { Caller } from "../users/logins";
import { type Job, selectJobs } from "./find-job";
import { deliveredFile, findProof, isProof, loadProofs, mayWithdraw } from "./proofs";
import { returnJob } from "./return-job";

interface Withdrawal {
  job: Job;
  proof: ProofRow;
  /** The proof before it, which takes its place if it is the one on show. */
  earlier?: ProofRow;
}

async function refuseIfBeingPrinted(db: Database, { id, version }: ResultVersion): Promise<void> {
  const isOfProof = sql`(${orderLines.print} ->> 'version')::integer = ${version}`;
  if (await hasOpenPrint(db, and(eq(photos.id, id), isOfProof)))
    throw new ShopError("conflict", "This proof is being printed. Cancel those prints first.");
}

async function findWithdrawal(
  db: Database,
  caller: Caller,
  id: string,
  version: string,
): Promise<Withdrawal> {
  const isAdmin = caller.role === "admin";
  const [job] = await selectJobs(db).where(eq(photos.id, id));
  if (!job || !(isAdmin || job.artistId === caller.id)) throw photoNotFound();
  const proof = await findProof(db, id, version);
  if (!mayWithdraw(caller, proof))
    throw new ShopError("conflict", "Another artist delivered this proof. Please ask an admin.");
  if (job.paidOrderId && !isAdmin)
    throw new ShopError("already_paid", "This photo has been bought. Please ask an admin.");
  if (job.paidOrderId && proof.version === job.version)
    throw new ShopError(
      "already_paid",
      "The customer has bought this proof. Refund it in its order, then withdraw it.",
    );
  await refuseIfBeingPrinted(db, { id, version: proof.version });

  const earlier = (await loadProofs(db, [id])).findLast((other) => other.version < proof.version);
  return { job, proof, earlier };
}

async function sizesOf({ id }: Job, proof: ProofRow | undefined): Promise<ResultSizes> {
  if (!proof) return {};
  const { width, height } = await inFileTurn(id, async () =>
    openSource(await readProof({ id, version: proof.version })),
  );
  return { human: { width, height } };
}

async function showInstead(
  db: Database,
  { job, earlier }: Withdrawal,
  resultSizes: ResultSizes,
): Promise<void> {
  await showVersion(db, { id: job.id, version: earlier?.version ?? 0 }, { resultSizes });
  const none = { deliveredFileName: null, deliveredFormat: null };
  await changeJob(db, job.id, earlier ? deliveredFile(job, earlier.format) : none);
}

async function reopen(tx: Transaction, photo: PhotoRow, caller: Caller): Promise<void> {
  const artistId = await returnJob(tx, photo.id);
  if (!artistId) await mailShop(tx, jobReopenedMail(photo.id));
  else if (artistId !== caller.id) await mailUser(tx, artistId, jobReopenedMail(photo.id));
}

/**
 * For a proof that went to the wrong job. It is deleted, so that no payment can unlock it, and a
 * round of changes that was spent on it is the customer's again.
 */
export async function withdrawProof(caller: Caller, id: string, version: string): Promise<void> {
  const seen = await findWithdrawal(await getDb(), caller, id, version);
  const sizes = await sizesOf(seen.job, seen.earlier);
  if (seen.proof.version === seen.job.version)
    await closeCheckout(seen.job.userId, eq(orderLines.restorationId, id));

  await inCustomerTransaction(seen.job.userId, async (tx) => {
    const { db } = tx;
    // Again, since closing the checkout may have found it paid.
    const { job, proof, earlier } = await findWithdrawal(db, caller, id, version);
    if (job.version !== seen.job.version || earlier?.version !== seen.earlier?.version)
      throw new ShopError("conflict", "This job's proofs have just changed. Please try again.");

    const withdrawn = { id, version: proof.version };
    await db.delete(proofs).where(isProof(withdrawn));
    await takePrintsOut(
      db,
      and(eq(printCartItems.restorationId, id), eq(printCartItems.version, proof.version)),
      "proof_withdrawn",
    );
    await dropEarningsWithoutProof(db, id);
    await retireVersion(db, withdrawn);
    await scheduleRemoval(db, versionFolder(withdrawn));

    const wasShown = proof.version === job.version;
    if (wasShown) await showInstead(db, { job, proof, earlier }, sizes);
    if (wasShown && job.status === "completed") await reopen(tx, job, caller);
    await mailUser(tx, job.userId, proofWithdrawnMail(job, wasShown && job.status !== "error"));
    await recordAction(db, caller, "restoration.withdraw", id, `version ${proof.version}`);
  });
  await removeDueFolders();
}
