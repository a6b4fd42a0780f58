import type { ReactElement, ReactNode } from "react";

/** The end of a long dialog, which stays on screen while the rest scrolls. */
export function ModalFoot({ children }: { children: ReactNode }): ReactElement {
  return (
    <div
      data-modal-foot
      className="bg-paper border-line tall:sticky -bottom-4 -mx-4 -mb-4 flex flex-col gap-3 border-t px-4 py-3 sm:-bottom-6 sm:-mx-6 sm:-mb-6 sm:px-6"
    >
      {children}
    </div>
  );
}
