import type { PropsWithChildren, ReactElement, ReactNode } from "react";
import type { Size } from "@/lib/domain/size";

/** Holds a picture and its handles. Its height is fixed, so that the controls stay put while it turns. */
export function Stage({ size, children }: { size: Size; children: ReactNode }): ReactElement {
  const aspect = size.width / size.height;
  return (
    <div className="bg-ink h-[42dvh] min-h-56 shrink-0 rounded-xl p-5 select-none md:h-[58dvh]">
      <div className="[container-type:size] grid size-full place-items-center">
        <div
          data-stage
          className="relative"
          style={{ aspectRatio: aspect, width: `min(100cqw, ${100 * aspect}cqh)` }}
        >
          {children}
        </div>
      </div>
    </div>
  );
}

/** The stage beside its controls, or above them on a phone. */
export function ToolLayout({
  stage,
  children,
}: PropsWithChildren<{ stage: ReactNode }>): ReactElement {
  return (
    <div className="grid gap-4 md:grid-cols-[minmax(0,1fr)_18rem]">
      {stage}
      <div className="flex min-w-0 flex-col gap-3 md:-m-1.5 md:max-h-[58dvh] md:overflow-y-auto md:p-1.5">
        {children}
      </div>
    </div>
  );
}
