"use client";

import { clsx } from "clsx";
import { ArrowRightIcon, ImageUpIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { PageHeading } from "@/components/ui/page-states";
import type { LiveTray } from "@/lib/client/upload/tray-store";
import { useShop } from "@/lib/client/ui/shop-context";
import { countPhotos, isRefused, useSelection } from "@/lib/client/cart/use-selection";
import { countOf } from "@/lib/domain/plural";
import { formatFileSize, largestUploadBytes, MAX_BATCH_PHOTOS } from "@/lib/domain/photos/uploads";
import { ChosenPhotos } from "./chosen-photos";
import { CopiesNotice } from "./copies-notice";
import { DropZone } from "./drop-zone";
import { FolderButton } from "./folder-button";
import { FailedLooks, LookingNote } from "./looks";
import { RefusedFiles } from "./refused-files";

const TIPS = [
  {
    title: "JPEG works best",
    text: "It is quick to send. Files straight from your phone or scanner are fine too.",
  },
  {
    title: "300 DPI recommended",
    text: "Scan at 300 DPI at the size you want to print, or 600 DPI to enlarge a small photo.",
  },
  {
    title: "No scanner?",
    text: "Lay the photo flat in daylight and turn the flash off. We trim the table away.",
  },
];

export function UploadStep({
  tray,
  onContinue,
}: {
  tray: LiveTray;
  onContinue(): void;
}): ReactElement {
  const { uploadMaxBytes } = useShop();
  const selection = useSelection();
  const hasPhotos = tray.photos.length > 0;
  const count = countPhotos(tray.photos.filter((photo) => !isRefused(photo, tray)));

  return (
    <>
      <PageHeading title="Upload Your Photos">
        Our AI repairs tears, scratches and fading in under 2 minutes. You see the result before you
        pay.
      </PageHeading>
      <div className="flex flex-col gap-5">
        <DropZone
          prompt={
            <>
              {!hasPhotos && <ImageUpIcon className="text-brand size-12" />}
              <p className="text-xl font-semibold pointer-coarse:hidden">
                Drag and drop your photos here, or click to browse
              </p>
            </>
          }
          label="Choose Photos"
          hasPhotos={hasPhotos}
          className={hasPhotos ? "py-5" : "py-10"}
          onFiles={selection.add}
        >
          <FolderButton onFiles={selection.add} />
          <p className="text-muted text-sm">
            Up to {MAX_BATCH_PHOTOS} at a time. JPEG, PNG or WebP up to{" "}
            {formatFileSize(uploadMaxBytes)}; HEIC, TIFF, BMP, AVIF, GIF or PDF up to{" "}
            {formatFileSize(largestUploadBytes(uploadMaxBytes))}.
          </p>
        </DropZone>
        <RefusedFiles tray={tray} selection={selection} />
        <FailedLooks tray={tray} />
        <CopiesNotice tray={tray} selection={selection} />
        <ChosenPhotos tray={tray} selection={selection} />
        <div
          className={clsx(
            "bg-paper -mx-4 -my-3 flex items-center justify-between gap-3 px-4 py-3",
            hasPhotos && "tall:sticky bottom-0",
          )}
        >
          <p role="status" className="font-semibold">
            {countOf(count, "photo")} chosen
            <LookingNote tray={tray} />
          </p>
          <Button
            className="sm:min-w-48"
            disabled={tray.photos.every((photo) => isRefused(photo, tray))}
            isBusy={selection.isReading}
            onClick={onContinue}
          >
            Continue <ArrowRightIcon />
          </Button>
        </div>
        <ul className="grid gap-3 md:grid-cols-3">
          {TIPS.map(({ title, text }) => (
            <li key={title} className="bg-mat rounded-2xl p-4">
              <h2 className="text-lg">{title}</h2>
              <p className="text-muted">{text}</p>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
