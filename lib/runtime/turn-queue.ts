/**
 * Runs a few pieces of work at once, and lets its lanes take turns: one that has just had a turn
 * goes behind every other, however much it has waiting.
 */
export class TurnQueue {
  /** In the order in which they are served. */
  private readonly lanes = new Map<string, (() => void)[]>();
  /** The lane of each piece that is under way. */
  private readonly running: string[] = [];

  constructor(
    private readonly capacity: number,
    private readonly options: { isOnePerLane?: boolean } = {},
  ) {}

  /** `giveUp` ends the wait with its reason. It has no effect once the work has begun. */
  async run<Result>(
    lane: string,
    work: () => Promise<Result>,
    giveUp?: AbortSignal,
  ): Promise<Result> {
    await this.waitForTurn(lane, giveUp);
    try {
      return await work();
    } finally {
      this.running.splice(this.running.indexOf(lane), 1);
      this.setWaiting(lane, this.lanes.get(lane) ?? [], { movesBack: true });
      this.startNext();
    }
  }

  private waitForTurn(lane: string, giveUp?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      giveUp?.throwIfAborted();
      const start = (): void => {
        giveUp?.removeEventListener("abort", leave);
        resolve();
      };
      const leave = (): void => {
        const others = (this.lanes.get(lane) ?? []).filter((waiter) => waiter !== start);
        this.setWaiting(lane, others);
        reject(giveUp?.reason);
      };
      giveUp?.addEventListener("abort", leave, { once: true });
      this.setWaiting(lane, [...(this.lanes.get(lane) ?? []), start]);
      this.startNext();
    });
  }

  private firstFreeLane(): [string, (() => void)[]] | undefined {
    for (const entry of this.lanes)
      if (!this.options.isOnePerLane || !this.running.includes(entry[0])) return entry;
  }

  private startNext(): void {
    if (this.running.length >= this.capacity) return;
    const next = this.firstFreeLane();
    if (!next) return;
    const [lane, [start, ...others]] = next;
    this.setWaiting(lane, others, { movesBack: true });
    this.running.push(lane);
    start();
  }

  private setWaiting(lane: string, waiting: (() => void)[], { movesBack = false } = {}): void {
    if (movesBack || waiting.length === 0) this.lanes.delete(lane);
    if (waiting.length > 0) this.lanes.set(lane, waiting);
  }
}
