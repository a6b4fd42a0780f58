import type { Restoration } from "@/lib/domain/replies/photos";
import { OPTION_DETAILS, type ResultOption, optionsIn } from "@/lib/domain/results/options";

/** As the choices of a `Segmented`. */
export function optionNamesOf(
  photo: Pick<Restoration, "mode" | "resultSizes">,
): Record<ResultOption, string> {
  const names = optionsIn(photo).map((option) => [option, OPTION_DETAILS[option].name]);
  return Object.fromEntries(names);
}
