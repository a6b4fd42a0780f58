import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { ResultOption } from "@/lib/domain/results/options";
import type { Size } from "@/lib/domain/size";
import { adjustmentsFor, framedSize, NO_ADJUSTMENTS } from "@/lib/domain/studio/adjustments";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { areaOf, type Raster } from "@/lib/imaging/pixels/raster";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { retoned } from "./adjust";

/** `web` is the JPEG that pages show. It and `unadjusted` are without the adjustments. */
export type OutputFormat = "jpg" | "png" | "web" | "unadjusted";

export interface RenderedFile {
  /** Several, when they are one picture. */
  options: ResultOption[];
  format: OutputFormat;
  bytes: Uint8Array;
  /** With its crop and turn. */
  size: Size;
}

export type OnFile = (file: RenderedFile) => Promise<void> | void;

/** Up to this many pixels, there is room to hold all of a photo's pictures until the end. */
const LARGEST_HELD = 20_000_000;

/** sharp works in Node's pool of four threads, which every request needs for its token and files. */
const takeTurn = pLimit(Math.min(3, availableParallelism()));

/** Encodes each picture and hands its files on. The first format, which is awaited most, goes first. */
export class FileWriter {
  private readonly underWay: Promise<void>[] = [];
  private readonly putOff: (() => Promise<void>)[] = [];

  constructor(
    private readonly photo: Size,
    private readonly formats: readonly OutputFormat[],
    private readonly onFile: OnFile,
    private readonly adjustments = NO_ADJUSTMENTS,
  ) {}

  private tasksFor(options: ResultOption[], picture: Raster): (() => Promise<void>)[] {
    const adjustments = adjustmentsFor(options[0], this.adjustments);
    let toned: Raster | undefined;
    function encode(format: OutputFormat): Promise<Buffer> {
      if (format === "web") return makeWebCopy(picture, SIDES.web);
      if (format === "unadjusted") return encodePhoto(picture, "jpg");
      toned ??= retoned(picture, adjustments);
      return encodePhoto(toned, format, adjustments);
    }
    const size = framedSize(picture, adjustments);
    return this.formats.map((format) => async () => {
      await this.onFile({ options, format, size, bytes: await takeTurn(encode, format) });
    });
  }

  readonly write = async (options: ResultOption[], picture: Raster): Promise<void> => {
    await releaseMemory();
    const [first, ...others] = this.tasksFor(options, { ...picture });
    if (areaOf(this.photo) > LARGEST_HELD) {
      await Promise.all([first, ...others].map((task) => task()));
      return;
    }
    const started = first();
    // `finish` reports its failure.
    started.catch(() => {});
    this.underWay.push(started);
    this.putOff.push(...others);
  };

  async finish(): Promise<void> {
    await Promise.all([...this.underWay, ...this.putOff.map((task) => task())]);
  }
}
