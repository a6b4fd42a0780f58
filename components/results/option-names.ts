import type { Restoration } from "@/lib/domain/replies/photos";
import { OPTION_DETAILS, type ResultOption, versionsOf } from "@/lib/domain/restorations";

/** As the choices of a `Segmented`. */
export function optionNamesOf(
  photo: Pick<Restoration, "mode" | "resultSizes">,
): Record<ResultOption, string> {
  const names = versionsOf(photo).map((option) => [option, OPTION_DETAILS[option].name]);
  return Object.fromEntries(names);
}
