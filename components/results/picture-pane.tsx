import type { ReactElement, ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import type { Size } from "@/lib/domain/size";

interface PicturePaneProps {
  title: string;
  src: string;
  size: Size;
  isWatermarked?: boolean;
  children?: ReactNode;
}

export function PreviewBadge(): ReactElement {
  return <Badge className="bg-ink absolute top-2 left-2 tracking-wider text-white">PREVIEW</Badge>;
}

/** Holds its shape before the picture arrives, so the page does not jump. */
export function FramedPicture({ title, src, size, isWatermarked }: PicturePaneProps): ReactElement {
  return (
    <div
      className="bg-mat relative max-h-[70dvh] min-h-24 w-full overflow-hidden rounded-lg"
      style={{ aspectRatio: size.width / size.height }}
    >
      <img
        key={src}
        src={src}
        alt={`${title} photo`}
        className="absolute inset-0 size-full object-contain"
      />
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
      <div className="flex min-h-10 flex-wrap items-center justify-between gap-2">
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
