import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import path from "node:path";
import { MINUTE } from "@/lib/domain/time";
import { childEnvironment } from "@/lib/env/child-environment";
import { PhotoRefusal } from "../photo-refusal";
import type { DecoderReply, DecoderRequest } from "./main";

const IDLE_LIFE = MINUTE;
const LAST_WORDS_KEPT = 2000;
/** As worker/watchdog.mjs writes it. */
const OVERRUN = /Over its allowance of (time|memory)/;

function causeOfEnd(status: string, lastWords: string): Error {
  const [, what] = OVERRUN.exec(lastWords) ?? [];
  if (!what) return new Error(`The decoder stopped with ${status}. ${lastWords}`);
  return new PhotoRefusal("too-complex", {
    message: `This file needs far more ${what} to open than a photo of its size. Please save the photo as an ordinary JPEG and send that.`,
  });
}

/** The shop's end of a decoding process, which takes one file at a time. */
export class DecoderProcess {
  private readonly child: ChildProcess;
  private readonly output: Socket;
  private readonly errors: Socket;
  private readonly ending = new AbortController();
  private idleTimer?: NodeJS.Timeout;

  constructor() {
    const script = path.join(/* turbopackIgnore: true */ process.cwd(), "dist", "decoder.mjs");
    this.child = fork(/* turbopackIgnore: true */ script, {
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "pipe", "ipc"],
      execArgv: [],
      env: childEnvironment(),
    });
    this.output = this.child.stdio[3] as Socket;
    this.errors = this.child.stderr as Socket;

    let lastWords = "";
    this.child.on("error", (error) => this.end(error));
    // A broken pipe means that the process has gone, and its end says why.
    for (const pipe of [this.output, this.errors]) pipe.on("error", () => {});
    this.errors.on("data", (text) => (lastWords = (lastWords + text).slice(-LAST_WORDS_KEPT)));
    this.child.on("close", (code, signal) =>
      this.end(causeOfEnd(signal ?? `code ${code}`, lastWords)),
    );
  }

  get hasEnded(): boolean {
    return this.ending.signal.aborted;
  }

  /** Whatever is being waited for fails with `cause`. */
  end(cause?: Error): void {
    this.ending.abort(cause);
    this.child.kill("SIGKILL");
  }

  async ask(request: DecoderRequest): Promise<DecoderReply> {
    clearTimeout(this.idleTimer);
    this.handles().forEach((handle) => handle?.ref());
    // As with a broken pipe, a failed send is explained by the process's end.
    this.child.send(request, () => {});
    const [reply] = await this.next(this.child, "message");
    return reply as DecoderReply;
  }

  async readOutput(length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(length);
    for (let filled = 0; filled < length;) {
      const chunk: Buffer | null = this.output.read();
      if (chunk) {
        bytes.set(chunk, filled);
        filled += chunk.length;
      } else await this.next(this.output, "readable");
    }
    return bytes;
  }

  /** It waits a while for another file, without keeping a command from ending. */
  rest(): void {
    this.handles().forEach((handle) => handle?.unref());
    this.idleTimer = setTimeout(() => this.end(), IDLE_LIFE).unref();
  }

  private handles() {
    return [this.child, this.child.channel, this.output, this.errors];
  }

  private next(source: ChildProcess | Socket, event: string): Promise<unknown[]> {
    const { signal } = this.ending;
    return once(source, event, { signal }).catch((error: unknown) => {
      throw signal.reason ?? error;
    });
  }
}
