"use client";

import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { useIsHydrated } from "@/lib/client/ui/hydration";

/** One picker cannot offer both files and folders, so this one exists only while it is open. */
function pickFolder(onFiles: (files: File[]) => void): void {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", webkitdirectory: true, hidden: true });
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", () => {
    onFiles([...(input.files ?? [])]);
    input.remove();
  });
  document.body.append(input);
  input.click();
}

/** Not on a phone, whose photos lie in no folder. */
export function FolderButton({ onFiles }: { onFiles(files: File[]): void }): ReactElement {
  return (
    <Button
      variant="quiet"
      className="pointer-coarse:hidden"
      disabled={!useIsHydrated()}
      onClick={(event) => {
        // The drop zone around it would open its own picker.
        event.stopPropagation();
        pickFolder(onFiles);
      }}
    >
      Choose a Folder
    </Button>
  );
}
