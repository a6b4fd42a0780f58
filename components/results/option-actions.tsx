"use client";

import { DownloadIcon, EyeIcon, PrinterIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { PrintModal } from "@/components/prints/print-dialog";
import { ButtonAnchor, SmallButton } from "@/components/ui/button";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { resultUrl } from "@/lib/client/api/picture-urls";
import type { ShownResult } from "./shown-result";

const PreviewModal = dialogOnDemand(async () => (await import("./preview-modal")).PreviewModal);

interface OptionProps extends ShownResult {
  onPurchase?(): void;
}

function DownloadButton({ photo, option, onPurchase }: OptionProps): ReactElement {
  const label = (
    <>
      <DownloadIcon /> Download
    </>
  );
  if (!photo.isPaid && onPurchase) return <SmallButton onClick={onPurchase}>{label}</SmallButton>;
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
  const [dialog, setDialog] = useState<"preview" | "print" | null>(null);
  const close = (): void => setDialog(null);

  return (
    <div className="flex flex-wrap gap-x-2 gap-y-1 max-sm:[&>:is(a,button)]:px-2">
      <SmallButton onClick={() => setDialog("preview")}>
        <EyeIcon /> Preview
      </SmallButton>
      <DownloadButton {...props} />
      {photo.isPaid && (
        <>
          <SmallButton
            disabled={studio?.touchUp.status === "applying"}
            onClick={() => setDialog("print")}
          >
            <PrinterIcon /> Print
          </SmallButton>
          <OtherFormats {...props} />
        </>
      )}

      {dialog === "preview" && (
        <PreviewModal photo={photo} studio={studio} option={option} onClose={close}>
          <DownloadButton {...props} />
        </PreviewModal>
      )}
      {dialog === "print" && <PrintModal photo={photo} option={option} onClose={close} />}
    </div>
  );
}
