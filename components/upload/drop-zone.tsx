"use client";

import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import { useDropzone } from "react-dropzone";
import { Button } from "@/components/ui/button";
import { useIsHydrated } from "@/lib/client/ui/hydration";

/** Only steers the picker. Dropped files are judged by their content, whatever they are called. */
const PICKER_TYPES = "image/*,.heic,.heif,.tif,.tiff,.bmp,.avif,.pdf";

interface DropZoneProps {
  prompt: ReactNode;
  /** Of the button, until there are photos. */
  label: string;
  hasPhotos: boolean;
  isBusy?: boolean;
  className?: string;
  onFiles(files: File[]): void;
  /** What stands under the button. */
  children: ReactNode;
}

export function DropZone({
  prompt,
  label,
  hasPhotos,
  isBusy,
  className,
  onFiles,
  children,
}: DropZoneProps): ReactElement {
  const isHydrated = useIsHydrated();
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    // With `noDrag` in its place, the browser would leave the page to open the dropped file.
    onDrop: (files) => !isBusy && onFiles(files),
    noKeyboard: true,
    noClick: isBusy,
  });

  return (
    <div
      {...getRootProps()}
      className={clsx(
        "flex cursor-pointer flex-col items-center justify-center gap-3 rounded-2xl border-2 border-dashed px-4 text-center",
        isDragActive ? "border-brand bg-brand-soft" : "border-edge bg-white",
        className,
      )}
    >
      {isHydrated && (
        <input
          {...getInputProps({ accept: PICKER_TYPES, hidden: true, style: { display: "none" } })}
        />
      )}
      {prompt}
      <Button
        variant={hasPhotos ? "secondary" : "primary"}
        disabled={!isHydrated}
        isBusy={isBusy}
        onClick={(event) => {
          event.stopPropagation();
          open();
        }}
      >
        {hasPhotos ? "Add More Photos" : label}
      </Button>
      {children}
    </div>
  );
}
