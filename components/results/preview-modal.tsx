import type { ReactElement, ReactNode } from "react";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { Modal, ModalActions } from "@/components/ui/modal";
import { resultUrl } from "@/lib/client/api/picture-urls";
import { previewSize, previewUrl } from "@/lib/client/studio/studio-queries";
import { OPTION_DETAILS } from "@/lib/domain/results/options";
import { FramedPicture } from "./picture-pane";
import type { ShownResult } from "./shown-result";

interface PreviewModalProps extends ShownResult {
  onClose(): void;
  /** The actions under the picture. */
  children: ReactNode;
}

export function PreviewModal({
  photo,
  studio,
  option,
  onClose,
  children,
}: PreviewModalProps): ReactElement {
  const { name } = OPTION_DETAILS[option];
  const size = previewSize(photo, studio, option);
  return (
    <Modal title={name} onClose={onClose} closesOnTapBeside className="max-w-5xl">
      <p className="empty:hidden">
        <GeneratedBadge picture={size} />
      </p>
      <FramedPicture
        title={name}
        src={previewUrl(photo, studio, option)}
        thumbnail={resultUrl(photo, option, { size: "thumb" })}
        size={size}
        isWatermarked={!photo.isPaid}
      />
      <ModalActions>{children}</ModalActions>
    </Modal>
  );
}
