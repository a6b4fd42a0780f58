import { useTabState } from "@/lib/client/ui/use-tab-state";

interface TickChange {
  isTicked: boolean;
  /** A change holds only while the photo is in the cart, or out of it, as it was then. */
  wasInCart: boolean;
  /** Made on the grid, after which no photo of the batch is ticked for her. */
  endsSuggestions?: boolean;
}

/** By photo. */
type TickChanges = Partial<Record<string, TickChange>>;

export function useTickChanges(): [TickChanges, (changes: TickChanges) => void] {
  return useTabState<TickChanges>("tick-changes", {});
}
