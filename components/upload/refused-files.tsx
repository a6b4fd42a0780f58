import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { LiveTray } from "@/lib/client/upload/tray-store";
import type { Selection } from "@/lib/client/cart/use-selection";
import { countOf } from "@/lib/domain/plural";
import { MAX_FILES_PER_DROP, refusalMessage } from "@/lib/domain/photos/uploads";

const TOO_MANY = `Only ${MAX_FILES_PER_DROP} photos can be added at a time.`;

/** The files that cannot be used, each with its cause and, where there is one, the way on. */
export function RefusedFiles({
  tray,
  selection,
}: {
  tray: LiveTray;
  selection: Selection;
}): ReactElement {
  const { refused, leftOver } = selection;
  // The pages of one file are refused with the same words.
  const onceOpened = new Set(tray.photos.flatMap(({ refusal }) => refusal ?? []));
  return (
    <>
      {[...onceOpened].map((message) => (
        <Notice key={message} tone="bad">
          {message}
        </Notice>
      ))}
      {refused.map((file) => (
        <Notice key={file.id} tone={file.repeated ? "warn" : "bad"}>
          <p>{file.message}</p>
          {file.shrinkable && (
            <SmallButton onClick={() => selection.shrink(file)}>Use a Smaller Copy</SmallButton>
          )}
          {file.repeated && (
            <SmallButton onClick={() => selection.addAgain(file)}>Add It Again</SmallButton>
          )}
        </Notice>
      ))}
      {leftOver.length > 0 && (
        <Notice tone="warn">
          {leftOver.map((file, index) => (
            <p key={index}>{refusalMessage(file.name, TOO_MANY)}</p>
          ))}
          <SmallButton onClick={() => selection.add(leftOver)}>
            Add {countOf(Math.min(leftOver.length, MAX_FILES_PER_DROP), "More Photo")}
          </SmallButton>
        </Notice>
      )}
    </>
  );
}
