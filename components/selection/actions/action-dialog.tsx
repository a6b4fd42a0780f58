import type { ComponentProps, ReactElement } from "react";
import type { PhotoAction } from "../photo-action";
import { ActionMenu } from "./action-menu";
import { AlbumDialog } from "./album-dialog";
import { ArtistDialog } from "./artist-dialog";
import { CaptionDialog } from "./caption-dialog";
import { DeleteDialog } from "./delete-dialog";
import { RebuildDialog } from "./rebuild-dialog";
import { RetryDialog } from "./retry-dialog";

const DIALOGS = {
  rebuild: RebuildDialog,
  artist: ArtistDialog,
  caption: CaptionDialog,
  album: AlbumDialog,
  retry: RetryDialog,
  delete: DeleteDialog,
};

type ActionDialogProps = ComponentProps<typeof ActionMenu> & { action: PhotoAction };

export function ActionDialog({ action, onChoose, ...props }: ActionDialogProps): ReactElement {
  if (action === "menu") return <ActionMenu {...props} onChoose={onChoose} />;
  const Dialog = DIALOGS[action];
  return <Dialog {...props} />;
}
