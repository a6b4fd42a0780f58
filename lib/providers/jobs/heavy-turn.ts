import { SECOND } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { singleton } from "@/lib/runtime/singleton";
import { finishBeforeExit, stopping } from "@/lib/runtime/stopping";
import { TurnQueue } from "@/lib/runtime/turn-queue";

/** Leaves the longest step, and a model's download, room in a function's 300 seconds. */
const PATIENCE_IN_A_REQUEST = 30 * SECOND;

/** Nothing has been done yet, and the step should be asked for again in a new request. */
class NoTurnYet extends Error {
  override readonly name = "NoTurnYet";
}

export function isNoTurnYet(error: unknown): boolean {
  return error instanceof Error && error.name === "NoTurnYet";
}

/**
 * For a job's work on a full-size picture, which can take most of a server's memory. A process
 * does one at a time, also when Vercel hands it several of Inngest's requests.
 */
export async function inHeavyTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const queue = singleton("heavy-turns", () => new TurnQueue(1));
  const patience = new AbortController();
  const timer = getSettings().inngest
    ? setTimeout(() => patience.abort(new NoTurnYet()), PATIENCE_IN_A_REQUEST)
    : undefined;

  async function workUnlessStopping(): Promise<Result> {
    clearTimeout(timer);
    if (stopping.aborted) throw new NoTurnYet();
    return finishBeforeExit(work());
  }
  return queue.run("jobs", workUnlessStopping, patience.signal);
}
