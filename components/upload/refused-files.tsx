import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Selection } from "@/lib/client/use-selection";
import { countOf } from "@/lib/domain/plural";
import { MAX_FILES_PER_DROP, refusalMessage } from "@/lib/domain/uploads";

const TOO_MANY = `Only ${MAX_FILES_PER_DROP} photos can be added at a time.`;

/** The files that were not added, each with its cause and, where there is one, the way on. */
export function RefusedFiles({ selection }: { selection: Selection }): ReactElement {
  const { refused, leftOver } = selection;
  return (
    <>
      {refused.map((file) => (
        <Notice key={file.id} tone={file.repeated ? "warn" : "bad"}>
          <p>{file.message}</p>
          {file.shrinkable && (
            <Button variant="secondary" size="small" onClick={() => selection.shrink(file)}>
              Use a Smaller Copy
            </Button>
          )}
          {file.repeated && (
            <Button variant="secondary" size="small" onClick={() => selection.addAgain(file)}>
              Add It Again
            </Button>
          )}
        </Notice>
      ))}
      {leftOver.length > 0 && (
        <Notice tone="warn">
          {leftOver.map((file, index) => (
            <p key={index}>{refusalMessage(file.name, TOO_MANY)}</p>
          ))}
          <Button variant="secondary" size="small" onClick={() => selection.add(leftOver)}>
            Add {countOf(Math.min(leftOver.length, MAX_FILES_PER_DROP), "More Photo")}
          </Button>
        </Notice>
      )}
    </>
  );
}
