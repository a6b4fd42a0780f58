import type { Allowance } from "@/lib/domain/replies/photos";
import { countOf } from "@/lib/domain/plural";
import type { Mode } from "./photos";

/** Why `adding` more photos cannot be started, or null if they can. */
export function describeExcess(
  mode: Mode,
  { limit, remaining, limitOnceConfirmed }: Allowance,
  adding: number,
): string | null {
  if (adding <= remaining) return null;
  const [rule, remedy] =
    mode === "ai"
      ? [`${limit} unpaid AI restorations a day`, "buy some, or come back tomorrow"]
      : [`${limit} unpaid artist restorations`, "buy or delete one before sending another"];
  const wayUp = limitOnceConfirmed
    ? ` Confirming your email address raises the limit to ${limitOnceConfirmed}.`
    : "";
  if (remaining === 0) return `You have reached the limit of ${rule}. Please ${remedy}.${wayUp}`;
  const room = countOf(remaining, "more photo");
  return `The limit of ${rule} leaves room for ${room}. Please remove ${adding - remaining} from this upload.${wayUp}`;
}
