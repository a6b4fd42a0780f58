/** What the grid, History and the back office each keep in their own way. */
export interface PhotoSelection {
  ids: string[];
  change(ids: string[], isSelected: boolean): void;
}
