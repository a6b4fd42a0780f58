import { ShopError } from "@/lib/domain/errors";
import { MAX_QUESTIONS } from "@/lib/domain/photos/artist-jobs";
import type { Answer } from "@/lib/domain/schemas/artist";
import { changeJob, findJobOf, isAwaitingAnswer } from "@/lib/use-cases/photos/artist-jobs";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import { withLockedPhoto } from "@/lib/use-cases/photos/lock-photo";
import type { ArtistJobRow } from "@/db/schema";
import { answeredMail, questionMail } from "../mail/artist-messages";
import { mailUser } from "../mail/queue-mail";
import { recordAction } from "../record-action";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { findClaimedJob } from "./find-job";

/** The artist gets back just the time that was left when she asked. */
function afterWaiting({ dueAt, waitingSince }: ArtistJobRow): Partial<ArtistJobRow> {
  const waited = waitingSince ? Date.now() - waitingSince.getTime() : 0;
  return { waitingSince: null, dueAt: dueAt && new Date(dueAt.getTime() + waited) };
}

/** Stops the job's clock until the customer answers. The same question sent twice is asked once. */
export function askCustomer(artist: Caller, id: string, question: string): Promise<void> {
  return withLockedPhoto(id, async (tx) => {
    const job = await findClaimedJob(tx.db, artist, id);
    if (job.waitingSince) {
      if (job.questions.at(-1)?.question === question) return;
      throw new ShopError("conflict", "The customer has not yet answered the last question.");
    }
    if (job.questions.length >= MAX_QUESTIONS)
      throw new ShopError("conflict", `A job can have at most ${MAX_QUESTIONS} questions.`);

    const now = new Date();
    const questions = [...job.questions, { question, askedAt: now.toISOString(), answer: null }];
    await changeJob(tx.db, id, { questions, waitingSince: now });
    await mailUser(tx, job.userId, questionMail(job, question));
    await recordAction(tx.db, artist, "restoration.ask", id);
  });
}

/** For a customer who does not answer. The clock runs again. */
export function dropQuestion(artist: Caller, id: string): Promise<void> {
  return withLockedPhoto(id, async ({ db }) => {
    const job = await findClaimedJob(db, artist, id);
    if (!job.waitingSince) return;
    await changeJob(db, id, afterWaiting(job));
    await recordAction(db, artist, "restoration.drop-question", id);
  });
}

/** The same answer sent twice counts once. */
export function answerArtist(
  userId: string,
  id: string,
  { questionNumber, answer }: Answer,
): Promise<void> {
  return inCustomerTransaction(userId, async (tx) => {
    const photo = await findOwnPhoto(tx.db, userId, id);
    const job = await findJobOf(tx.db, id);
    const asked = job?.questions[questionNumber - 1];
    if (asked?.answer === answer) return;
    if (!job || !asked || asked !== job.questions.at(-1) || !isAwaitingAnswer(photo, job))
      throw new ShopError(
        "conflict",
        "The artist is no longer waiting for an answer to this question.",
      );

    const questions = [...job.questions.slice(0, -1), { ...asked, answer }];
    await changeJob(tx.db, id, { questions, ...afterWaiting(job) });
    await mailUser(tx, job.artistId, answeredMail(id));
  });
}
