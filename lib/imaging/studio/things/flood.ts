import { copyRaster, type Raster } from "@/lib/imaging/pixels/raster";

/** The pixels that a flood has covered, and those at which it could go on. */
export interface Wave {
  pixels: number[];
  front: number[];
}

/** Spreads through the marked pixels of a mask, and enters none twice. */
export class Flood {
  private readonly open: Raster;

  constructor(mask: Raster) {
    this.open = copyRaster(mask);
  }

  isOpen(index: number): boolean {
    return this.open.data[index] > 0;
  }

  close(pixels: number[]): void {
    for (const index of pixels) this.open.data[index] = 0;
  }

  reopen(pixels: number[]): void {
    for (const index of pixels) this.open.data[index] = 1;
  }

  /** Goes on from some pixels, which are not part of the wave. */
  advance(from: number[], steps: number, canEnter: (index: number) => boolean = () => true): Wave {
    const wave: Wave = { pixels: [], front: from };
    for (let step = 0; step < steps && wave.front.length > 0; step++) {
      const reached = wave.pixels.length;
      for (const index of wave.front) {
        this.forEachNeighbour(index, (near) => {
          if (!this.isOpen(near) || !canEnter(near)) return;
          this.open.data[near] = 0;
          wave.pixels.push(near);
        });
      }
      wave.front = wave.pixels.slice(reached);
    }
    return wave;
  }

  /** Advances each separate piece of a front. Tells those that come to an end from those that run on. */
  branchOut(front: number[], steps: number): { stubs: number[]; arms: Wave[] } {
    const waves = this.piecesOf(front).map((piece) => this.advance(piece, steps));
    return {
      stubs: waves.flatMap((wave) => (wave.front.length === 0 ? wave.pixels : [])),
      arms: waves.filter((wave) => wave.front.length > 0),
    };
  }

  private piecesOf(front: number[]): number[][] {
    const waiting = new Set(front);
    const pieces = [];
    for (const first of waiting) {
      const piece = [first];
      waiting.delete(first);
      for (const index of piece)
        this.forEachNeighbour(index, (near) => waiting.delete(near) && piece.push(near));
      pieces.push(piece);
    }
    return pieces;
  }

  private forEachNeighbour(index: number, visit: (near: number) => void): void {
    const { width, height } = this.open;
    const [x, y] = [index % width, Math.floor(index / width)];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++)
        visit(row * width + column);
    }
  }
}
