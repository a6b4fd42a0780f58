"use client";

import { clsx } from "clsx";
import { ImageIcon } from "lucide-react";
import { type ReactElement, useState } from "react";

interface ThumbnailProps {
  /** Tried in order. When none loads, as with HEIC in most browsers, a symbol stands in. */
  sources: string[];
  alt: string;
  /** For the first few of a grid, which are on screen at once. */
  isEager?: boolean;
  className?: string;
}

export function Thumbnail({ sources, alt, isEager, className }: ThumbnailProps): ReactElement {
  const [failed, setFailed] = useState<string[]>([]);
  const source = sources.find((candidate) => !failed.includes(candidate));
  return (
    <span className={clsx("thumbnail", className)}>
      {source ? (
        <img
          src={source}
          alt={alt}
          loading={isEager ? "eager" : "lazy"}
          fetchPriority={isEager ? "high" : undefined}
          // A picture that failed before the scripts arrived sends no event.
          ref={(image) => {
            if (image?.complete && image.currentSrc && image.naturalWidth === 0)
              setFailed([...failed, source]);
          }}
          className="absolute inset-0 size-full object-contain"
          onError={() => setFailed([...failed, source])}
        />
      ) : (
        <ImageIcon className="text-edge size-8" />
      )}
    </span>
  );
}
