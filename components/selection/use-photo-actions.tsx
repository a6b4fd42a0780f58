import { type ReactNode, useState } from "react";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { useAccountGate } from "@/lib/client/account/use-account-gate";
import { useRebuildTerms } from "@/lib/client/selection/many-queries";
import type { PhotoSelection } from "@/lib/client/selection/photo-selection";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { PhotoAction } from "./photo-action";

const ActionDialog = dialogOnDemand(
  async () => (await import("./actions/action-dialog")).ActionDialog,
);

interface PhotoActionOptions {
  selection: PhotoSelection;
  selected: Restoration[];
  /** Returns true if it leaves the page. */
  onDeleted?(ids: string[]): boolean;
}

/** A dialog keeps the photos that it was opened for, whatever finishes or moves behind it. */
export function usePhotoActions({
  selection,
  selected,
  onDeleted,
}: PhotoActionOptions): [
  open: (action: PhotoAction, photos?: Restoration[]) => void,
  dialog: ReactNode,
] {
  const [opened, setOpened] = useState<{ action: PhotoAction; photos: Restoration[] }>();
  const withAccount = useAccountGate();
  // Asked for early, so that the menu does not grow under her finger.
  useRebuildTerms({ enabled: selected.length > 0 });

  function show(action: PhotoAction, photos: Restoration[]): void {
    if (photos.length > 0) setOpened({ action, photos });
  }
  // Goes on by itself after a guest's sign-in, which loads the page again.
  withAccount("artist", () => show("artist", selected));

  function open(action: PhotoAction, photos = selected): void {
    if (action !== "artist") return show(action, photos);
    setOpened(undefined);
    withAccount("artist", () => show(action, photos))();
  }

  function onDone(ids: string[]): boolean | void {
    const isDeletion = opened?.action === "delete";
    // Left selected, a handed-over photo's AI version would be bought with the rest.
    const leaving = ids.filter((id) => selection.ids.includes(id));
    if ((isDeletion || opened?.action === "artist") && leaving.length > 0)
      selection.change(leaving, false);
    if (isDeletion) return onDeleted?.(ids);
  }

  const dialog = opened && (
    <ActionDialog
      {...opened}
      onChoose={(action) => open(action, opened.photos)}
      onDone={onDone}
      onClose={() => setOpened(undefined)}
    />
  );
  return [open, dialog];
}
