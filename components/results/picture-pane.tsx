import { type ReactElement, type ReactNode, useState } from "react";
import { LoadAgain } from "@/components/ui/load-again";
import { Badge } from "@/components/ui/notice";
import { useIsHydrated } from "@/lib/client/ui/hydration";
import type { Size } from "@/lib/domain/size";

const FILL = "absolute inset-0 size-full object-contain";

interface PicturePaneProps {
  title: string;
  src: string;
  /** A small copy, which a slow connection shows long before the large one. */
  thumbnail: string;
  size: Size;
  isWatermarked?: boolean;
  children?: ReactNode;
}

export function PreviewBadge(): ReactElement {
  return <Badge className="bg-ink absolute top-2 left-2 tracking-wider text-white">PREVIEW</Badge>;
}

function LargeCopy({ src, alt }: { src: string; alt: string }): ReactElement {
  const [hasFailed, setHasFailed] = useState(false);
  if (!hasFailed)
    return (
      <img
        src={src}
        alt={alt}
        decoding="async"
        className={FILL}
        onError={() => setHasFailed(true)}
      />
    );
  return <LoadAgain onRetry={() => setHasFailed(false)} />;
}

/** Holds its shape before the picture arrives, so the page does not jump. */
export function FramedPicture({
  title,
  src,
  thumbnail,
  size,
  isWatermarked,
}: PicturePaneProps): ReactElement {
  // The large copy would take the connection from the page's scripts.
  const isHydrated = useIsHydrated();
  return (
    <div
      className="bg-mat relative max-h-[min(70dvh,26rem)] min-h-24 w-full shrink-0 overflow-hidden rounded-lg sm:max-h-[70dvh]"
      style={{ aspectRatio: size.width / size.height }}
    >
      <img key={thumbnail} src={thumbnail} alt="" fetchPriority="high" className={FILL} />
      {isHydrated && <LargeCopy key={src} src={src} alt={`${title} photo`} />}
      {isWatermarked && <PreviewBadge />}
    </div>
  );
}

interface PaneProps {
  title: string;
  /** Stands beside the title. */
  extras?: ReactNode;
  children: ReactNode;
}

export function Pane({ title, extras, children }: PaneProps): ReactElement {
  return (
    <section aria-label={title} className="card min-w-0 space-y-2 p-3 sm:p-3">
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-2">
        <h2 className="text-xl">{title}</h2>
        {extras}
      </div>
      {children}
    </section>
  );
}

export function PicturePane({ children, ...picture }: PicturePaneProps): ReactElement {
  return (
    <Pane title={picture.title} extras={children}>
      <FramedPicture {...picture} />
    </Pane>
  );
}
