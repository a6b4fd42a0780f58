"use client";

import { clsx } from "clsx";
import { ImageUpIcon } from "lucide-react";
import type { ReactElement } from "react";
import { useDropzone } from "react-dropzone";
import { Button } from "@/components/ui/button";
import { useShop } from "@/lib/client/shop-context";
import { useIsHydrated } from "@/lib/client/hydration";
import { formatFileSize, largestUploadBytes, MAX_FILES_PER_DROP } from "@/lib/domain/uploads";

/** Only steers the picker. Dropped files are judged by their content, whatever they are called. */
const PICKER_TYPES = "image/*,.heic,.heif,.tif,.tiff,.bmp,.avif,.pdf";

export function DropZone({
  hasPhotos,
  onFiles,
}: {
  hasPhotos: boolean;
  onFiles(files: File[]): void;
}): ReactElement {
  const { uploadMaxBytes } = useShop();
  const isHydrated = useIsHydrated();
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    onDrop: onFiles,
    noKeyboard: true,
  });

  return (
    <div
      {...getRootProps()}
      className={clsx(
        "flex cursor-pointer flex-col items-center gap-3 rounded-2xl border-2 border-dashed px-4 text-center",
        hasPhotos ? "py-5" : "py-10",
        isDragActive ? "border-brand bg-brand-soft" : "border-edge bg-white",
      )}
    >
      {isHydrated && (
        <input
          {...getInputProps({ accept: PICKER_TYPES, hidden: true, style: { display: "none" } })}
        />
      )}
      {!hasPhotos && <ImageUpIcon className="text-brand size-12" />}
      <p className="text-xl font-semibold pointer-coarse:hidden">
        Drag and drop your photos here, or click to browse
      </p>
      <Button
        variant={hasPhotos ? "secondary" : "primary"}
        disabled={!isHydrated}
        onClick={(event) => {
          event.stopPropagation();
          open();
        }}
      >
        {hasPhotos ? "Add More Photos" : "Choose Photos"}
      </Button>
      <p className="text-muted text-sm">
        Up to {MAX_FILES_PER_DROP} at a time. JPEG, PNG or WebP up to{" "}
        {formatFileSize(uploadMaxBytes)}; HEIC, TIFF, BMP, AVIF, GIF or PDF up to{" "}
        {formatFileSize(largestUploadBytes(uploadMaxBytes))}.
      </p>
    </div>
  );
}
