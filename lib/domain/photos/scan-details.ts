/** What a file said of itself that its downloads keep. Its location is never among it. */
export interface ScanDetails {
  dpi?: number;
  /** Local time, as `1974-06-15T12:00:00`. */
  takenAt?: string;
  caption?: string;
  /** Set by a migration, on TIFFs whose stored repairs may rest on a reading as linear light, or as transparent. */
  isLiftedIfDark?: boolean;
}
