import { useRef } from "react";
import { rangeOf } from "@/lib/domain/selection/selection";
import type { PhotoSelection } from "./photo-selection";

export interface Picker extends PhotoSelection {
  /** With `isRange`, also every photo back to the one that was picked last. */
  pick(id: string, isSelected: boolean, isRange: boolean): void;
  selectRange(fromId: string, toId: string): void;
}

/** `shownIds` are in the order of the screen. */
export function usePicker(selection: PhotoSelection, shownIds: string[]): Picker {
  const lastId = useRef<string>(undefined);
  return {
    ...selection,
    pick(id, isSelected, isRange) {
      selection.change(isRange ? rangeOf(shownIds, lastId.current, id) : [id], isSelected);
      lastId.current = id;
    },
    selectRange(fromId, toId) {
      selection.change(rangeOf(shownIds, fromId, toId), true);
      lastId.current = toId;
    },
  };
}
