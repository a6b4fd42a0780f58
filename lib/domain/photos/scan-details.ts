/** What a file said of itself that its downloads keep. Its GPS position is never among it. */
export interface ScanDetails {
  dpi?: number;
  /** Local time, as `1974-06-15T12:00:00`. */
  takenAt?: string;
  /** In place of `takenAt`, where only a part of the date is known. */
  roughDate?: { words: string; year: number };
  title?: string;
  /** Its description, and any comment. */
  caption?: string;
  people?: string[];
  place?: string;
  /** Set on a PDF's. Without it, the photo is from when all the pictures on a page were read as one. */
  isReadByPhoto?: boolean;
  /** Set by a migration, on TIFFs whose stored repairs may rest on a reading as linear light, or as transparent. */
  isLiftedIfDark?: boolean;
}
