"use client";

import { DownloadIcon, EyeIcon, PrinterIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { PrintModal } from "@/components/prints/print-modal";
import { Button, ButtonAnchor } from "@/components/ui/button";
import { Modal, ModalActions } from "@/components/ui/modal";
import { resultUrl } from "@/lib/client/picture-urls";
import { previewUrl } from "@/lib/client/studio-queries";
import { OPTION_DETAILS, type Restoration, type ResultOption } from "@/lib/domain/restorations";
import type { Studio } from "@/lib/domain/studio/studio";
import { FramedPicture } from "./picture-pane";

interface OptionProps {
  photo: Restoration;
  studio?: Studio;
  option: ResultOption;
  onPurchase?(): void;
}

function DownloadButton({ photo, option, onPurchase }: OptionProps): ReactElement {
  const label = (
    <>
      <DownloadIcon /> Download
    </>
  );
  if (!photo.isPaid && onPurchase)
    return (
      <Button variant="secondary" size="small" onClick={onPurchase}>
        {label}
      </Button>
    );
  return (
    <ButtonAnchor
      href={resultUrl(photo, option, { download: true })}
      download
      variant={photo.isPaid ? "primary" : "secondary"}
      size="small"
    >
      {label}
    </ButtonAnchor>
  );
}

function OtherFormats({ photo, option }: OptionProps): ReactElement {
  return (
    <p className="flex w-full flex-wrap gap-x-4 text-sm">
      <a
        href={resultUrl(photo, option, { download: true, format: "png" })}
        download
        className="link py-1"
      >
        Lossless PNG
      </a>
      {option === "human" && (
        <a
          href={resultUrl(photo, option, { download: true, format: "original" })}
          download
          className="link py-1"
        >
          The artist&apos;s own file
        </a>
      )}
    </p>
  );
}

export function OptionActions(props: OptionProps): ReactElement {
  const { photo, studio, option } = props;
  const { name } = OPTION_DETAILS[option];
  const [dialog, setDialog] = useState<"preview" | "print" | null>(null);
  const close = (): void => setDialog(null);

  return (
    <div className="flex flex-wrap gap-x-2 gap-y-1">
      <Button variant="secondary" size="small" onClick={() => setDialog("preview")}>
        <EyeIcon /> Preview
      </Button>
      <DownloadButton {...props} />
      {photo.isPaid && (
        <>
          <Button
            variant="secondary"
            size="small"
            disabled={studio?.touchUp.status === "applying"}
            onClick={() => setDialog("print")}
          >
            <PrinterIcon /> Print
          </Button>
          <OtherFormats {...props} />
        </>
      )}

      {dialog === "preview" && (
        <Modal title={name} onClose={close} className="max-w-5xl">
          <FramedPicture
            title={name}
            src={previewUrl(photo, studio, option)}
            size={photo.resultSizes[option] ?? photo}
            isWatermarked={!photo.isPaid}
          />
          <ModalActions>
            <DownloadButton {...props} />
          </ModalActions>
        </Modal>
      )}
      {dialog === "print" && <PrintModal photo={photo} option={option} onClose={close} />}
    </div>
  );
}
