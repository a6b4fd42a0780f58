import type { ScanDetails } from "@/lib/domain/scan-details";

/** What a download says of itself, in the fields that photo libraries read. */
export interface Labels {
  dpi?: number;
  title?: string;
  description?: string;
  people?: string[];
  place?: string;
  /** Local time, as `1974-06-15T12:00:00`. */
  takenAt?: string;
  /** As much of that as is known, such as `1974`. */
  knownDate?: string;
}

/** An enlargement has more dots to the inch, so that it prints at the size of the original. */
export function labelsOf({ dpi, takenAt, caption }: ScanDetails, enlargement: number): Labels {
  return { dpi: dpi && Math.round(dpi * enlargement), takenAt, description: caption };
}
