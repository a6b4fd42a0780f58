import type { ReactElement } from "react";
import { Thumbnail } from "@/components/ui/thumbnail";

interface Captioned {
  /** Without one, a symbol stands in. */
  url: string | undefined;
  caption: string;
}

/** A job's photo beside an artist's work, so that a wrong file shows at a glance. */
export function PicturePair({ pictures }: { pictures: [Captioned, Captioned] }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-3">
      {pictures.map(({ url, caption }) => (
        <figure key={caption} className="space-y-1">
          <Thumbnail sources={url ? [url] : []} alt={caption} className="aspect-4/3 w-full" />
          <figcaption aria-hidden className="text-muted text-center text-sm">
            {caption}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
