import { BookImageIcon, PaletteIcon, PencilIcon, SparklesIcon, Trash2Icon } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Modal } from "@/components/ui/modal";
import { useRebuildTerms } from "@/lib/client/selection/many-queries";
import { useIsGuest } from "@/lib/client/ui/shop-context";
import { hasUsableResult } from "@/lib/domain/photos/photos";
import { countOf } from "@/lib/domain/plural";
import type { ManyProps } from "../many-dialog";
import type { PhotoAction } from "../photo-action";

interface ActionMenuProps extends ManyProps {
  onChoose(action: PhotoAction): void;
}

export function ActionMenu({ photos, onChoose, onClose }: ActionMenuProps): ReactElement {
  const hasAccount = !useIsGuest();
  const canRebuild = Boolean(useRebuildTerms().data);
  const hasAiResult = photos.some((photo) => photo.mode === "ai" && hasUsableResult(photo));
  const choices = [
    { action: "rebuild", label: "Rebuild", Icon: SparklesIcon, isOn: hasAiResult && canRebuild },
    { action: "artist", label: "Hand to an Artist", Icon: PaletteIcon, isOn: hasAiResult },
    { action: "caption", label: "Caption", Icon: PencilIcon, isOn: hasAccount },
    { action: "album", label: "Add to an Album", Icon: BookImageIcon, isOn: hasAccount },
    { action: "delete", label: "Delete", Icon: Trash2Icon, isOn: true },
  ] as const;

  return (
    <Modal
      title={`${countOf(photos.length, "Photo")} Selected`}
      className="max-w-sm"
      closesOnTapBeside
      onClose={onClose}
    >
      <div className="flex flex-col gap-2">
        {choices
          .filter(({ isOn }) => isOn)
          .map(({ action, label, Icon }) => (
            <Button
              key={action}
              variant="secondary"
              className="justify-start"
              onClick={() => onChoose(action)}
            >
              <Icon /> {label}
            </Button>
          ))}
      </div>
    </Modal>
  );
}
