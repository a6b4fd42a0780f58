import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@/tests/harness/client";
import { millisecondsFor } from "./measure";

const PAUSE_BETWEEN_SCREENS = 3000;

export interface Customer {
  client: Client;
  /** A restored photo in the cart. */
  photoId: string;
  /** A job that waits for an artist, so its event stream never runs out. */
  waitingId: string;
}

/** Customers who browse, watch and upload until they are sent home, and what they met. */
export class Crowd {
  readonly apiTimes: number[] = [];
  readonly pageTimes: number[] = [];
  readonly errors: string[] = [];
  openStreams = 0;
  resumedStreams = 0;
  restored = 0;
  private readonly closing = new AbortController();
  private readonly activities: Promise<void>[] = [];

  browse({ client, photoId }: Customer) {
    const screens = [
      ["/auth/profile", "/cart"],
      ["/photos/history?limit=24", `/photos/preview/${photoId}?option=option2&size=thumb`],
      [`/photos/batch/${photoId}`, `/photos/preview/${photoId}?option=option1`],
      ["/orders", "/pricing?mode=ai&count=3"],
    ];
    this.repeat(async () => {
      for (const paths of screens) {
        await sleep(2 * PAUSE_BETWEEN_SCREENS * Math.random());
        for (const path of paths) {
          this.apiTimes.push(await millisecondsFor(() => client.bytes(path)));
        }
      }
      const openPage = async () => {
        const page = await fetch(`${client.shopUrl}/faq`);
        if (!page.ok) throw new Error(`A page answered ${page.status}`);
        await page.text();
      };
      this.pageTimes.push(await millisecondsFor(openPage));
    });
  }

  watch({ client, waitingId }: Customer) {
    this.repeat(async () => {
      const { status, body } = await fetch(`${client.shopUrl}/api/photos/events?ids=${waitingId}`, {
        headers: { Authorization: `Bearer ${client.login!.accessToken}` },
        signal: this.closing.signal,
      });
      if (status !== 200) throw new Error(`An event stream answered ${status}`);
      this.openStreams++;
      await body!.pipeTo(new WritableStream()).finally(() => this.openStreams--);
      this.resumedStreams++;
    });
  }

  /** Deletes each result, since the fake store keeps its files in memory. */
  restore(client: Client, bytes: Uint8Array) {
    this.repeat(async () => {
      const id = await client.restore({ bytes });
      await client.succeed("DELETE", `/photos/restore/${id}`);
      this.restored++;
    });
  }

  async goHome() {
    this.closing.abort();
    await Promise.all(this.activities);
  }

  private repeat(activity: () => Promise<void>) {
    const loop = async () => {
      while (!this.closing.signal.aborted) {
        await activity().catch(async (error: Error) => {
          if (error.name === "AbortError") return;
          this.errors.push(`${error.message} ${error.cause ?? ""}`);
          await sleep(1000);
        });
      }
    };
    this.activities.push(loop());
  }
}
