import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE } from "@/lib/domain/time";
import { getHubSettings } from "@/lib/env/hub-settings";
import { logError } from "@/lib/runtime/log";
import { type HubFile, readHubFile } from "./hub-file";

const TIMING = { patience: MINUTE, restAfterFailure: 10 * MINUTE };

/** Weights that a restoration is better with, and never fails or waits long for. */
export class OptionalWeights {
  private reading: Promise<Buffer | null> | undefined;
  private restsUntil = 0;

  constructor(
    private readonly file: HubFile,
    private readonly timing = TIMING,
  ) {}

  /** Null when they are switched off, out of reach or still on their way. */
  async read(): Promise<Buffer | null> {
    const hub = getHubSettings();
    if (!hub || Date.now() < this.restsUntil) return null;
    this.reading ??= readHubFile(this.file, hub)
      .catch((error: unknown) => this.giveUpForNow(error))
      .finally(() => (this.reading = undefined));

    // Cancelled afterwards, since a running timer would keep the bytes in memory.
    const timer = new AbortController();
    const waited = sleep(this.timing.patience, null, { signal: timer.signal });
    return Promise.race([this.reading, waited]).finally(() => timer.abort());
  }

  private giveUpForNow(error: unknown): null {
    logError("Restoring without a pretrained model", error, { model: this.file.repository });
    this.restsUntil = Date.now() + this.timing.restAfterFailure;
    return null;
  }
}
