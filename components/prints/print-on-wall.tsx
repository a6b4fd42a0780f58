import { clsx } from "clsx";
import type { ReactElement, ReactNode, Ref } from "react";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import type { PrintLook, PrintSubject } from "./print-choices";
import { PrintMockup } from "./print-mockup";

interface PrintOnWallProps {
  subject: PrintSubject;
  look: PrintLook;
  badge: ReactNode;
  onMove(cropPosition: number): void;
  ref: Ref<HTMLElement>;
}

export function PrintOnWall({ subject, look, badge, onMove, ref }: PrintOnWallProps): ReactElement {
  const { name, millimetres } = PRINT_PRODUCTS[look.sku];
  const isLandscape = subject.size.width > subject.size.height;
  return (
    <figure ref={ref} className="scroll-mt-4 space-y-1">
      <div className="from-mat to-line [container-type:size] relative h-[clamp(13rem,39dvh,24rem)] overflow-hidden rounded-xl bg-linear-to-b sm:h-[clamp(12rem,42dvh,24rem)]">
        <PrintMockup
          subject={subject}
          largeSrc={subject.largeSrc}
          look={look}
          onMove={onMove}
          className={clsx(
            "absolute top-1/2 left-1/2 -translate-1/2 drop-shadow-xl",
            // Its box is square, and a wide print fills only the middle of that.
            isLandscape ? "w-[min(90cqw,106cqh)]" : "w-[min(100cqw,94cqh)]",
          )}
        />
        <div className="absolute bottom-2 left-2">{badge}</div>
      </div>
      <figcaption className="text-muted text-center text-sm">
        {name}, {millimetres.width} × {millimetres.height} mm
      </figcaption>
    </figure>
  );
}
