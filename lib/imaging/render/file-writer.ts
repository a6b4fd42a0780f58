import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { ResultOption } from "@/lib/domain/results/options";
import type { Size } from "@/lib/domain/size";
import { adjustmentsFor, framedSize } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { areaOf, type Raster } from "@/lib/imaging/pixels/raster";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { HUGE_AREA, releaseMemory } from "@/lib/imaging/release-memory";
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

/** sharp works in Node's pool of four threads, which every request needs for its token and files. */
const takeTurn = pLimit(Math.min(3, availableParallelism()));

/**
 * Encodes each picture and hands its files on. A huge photo's are finished one picture at a time.
 * For any other, the first format is encoded beside the next step, and the rest wait until the end.
 */
export class FileWriter {
  private readonly underWay: Promise<void>[] = [];
  private readonly putOff: (() => Promise<void>)[] = [];

  constructor(
    private readonly photo: Size,
    private readonly formats: readonly OutputFormat[],
    private readonly onFile: OnFile,
    private readonly edits = NO_EDITS,
  ) {}

  private encode(
    options: ResultOption[],
    picture: Raster,
    formats: readonly OutputFormat[],
  ): Promise<RenderedFile[]> {
    const adjustments = adjustmentsFor(options[0], this.edits);
    let toned: Raster | undefined;
    function encodeAs(format: OutputFormat): Promise<Buffer> {
      if (format === "web") return makeWebCopy(picture, SIDES.web);
      if (format === "unadjusted") return encodePhoto(picture, "jpg");
      toned ??= retoned(picture, adjustments);
      return encodePhoto(toned, format, adjustments);
    }
    const size = framedSize(picture, adjustments);
    return Promise.all(
      formats.map(async (format) => ({
        options,
        format,
        size,
        bytes: await takeTurn(encodeAs, format),
      })),
    );
  }

  private readonly send = async (files: RenderedFile[]): Promise<void> => {
    for (const file of files) await this.onFile(file);
  };

  private async writeNow(
    options: ResultOption[],
    picture: Raster,
    formats: OutputFormat[],
  ): Promise<void> {
    await releaseMemory();
    const files = await this.encode(options, picture, formats);
    await releaseMemory();
    await this.send(files);
  }

  readonly write = async (options: ResultOption[], picture: Raster): Promise<void> => {
    if (areaOf(this.photo) > HUGE_AREA) {
      // A PNG needs as much room as all the others.
      const isPng = (format: OutputFormat): boolean => format === "png";
      await this.writeNow(
        options,
        picture,
        this.formats.filter((format) => !isPng(format)),
      );
      return this.writeNow(options, picture, this.formats.filter(isPng));
    }
    const [held, [first, ...others]] = [{ ...picture }, this.formats];
    const started = this.encode(options, held, [first]).then(this.send);
    // `finish` reports its failure.
    started.catch(() => {});
    this.underWay.push(started);
    this.putOff.push(() => this.encode(options, held, others).then(this.send));
  };

  async finish(): Promise<void> {
    await Promise.all([...this.underWay, ...this.putOff.map((task) => task())]);
  }
}
