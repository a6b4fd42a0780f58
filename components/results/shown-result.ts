import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import type { ResultOption } from "@/lib/domain/results/options";

export interface ShownResult {
  photo: Restoration;
  /** Undefined while it loads, and for anyone but the owner. */
  studio?: Studio;
  /** The option on screen. */
  option: ResultOption;
}

export interface ChoosableResult extends ShownResult {
  onChoose(option: ResultOption): void;
}
