import { countOf } from "@/lib/domain/plural";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { PhotoRefusal } from "./photo-refusal";

export interface DecodedPage {
  picture: Raster;
  /** Above 1 only for a PDF or a TIFF. */
  pageCount: number;
  /** Set where the file's tags do not say it. */
  dpi?: number;
  /** It is one of several photos on a page of a PDF, each of which counts as a page. */
  sharesPage?: boolean;
}

export function refuseIfPastLastPage(page: number, pageCount: number): void {
  if (page < pageCount) return;
  throw new PhotoRefusal("unsupported", {
    message: `This file has only ${countOf(pageCount, "page")}.`,
  });
}
