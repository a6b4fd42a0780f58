import type { RestorationReport } from "@/lib/domain/restoration-report";

export type OutputFormat = "jpg" | "png";
export type OptionName = "option1" | "option2" | "option3";

export interface EncodedOption<F extends OutputFormat> {
  width: number;
  height: number;
  files: Record<F, Uint8Array>;
}

export interface RestoredPhoto<F extends OutputFormat> {
  options: Record<OptionName, EncodedOption<F>>;
  /** A PNG the size of the upload, white where pixels were repaired. */
  damageMap: Uint8Array;
  report: RestorationReport;
}

export interface RestoreRequest<F extends OutputFormat> {
  upload: Uint8Array;
  formats: readonly F[];
}
