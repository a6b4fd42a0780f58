import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import { Folded } from "@/components/ui/folded";
import { Notice } from "@/components/ui/notice";
import type { LiveTray } from "@/lib/client/upload/tray-store";
import type { RefusedFile, Selection } from "@/lib/client/cart/use-selection";
import { countOf } from "@/lib/domain/plural";
import { nameSome } from "@/lib/domain/photos/file-names";
import { FULL_BATCH_MESSAGE } from "@/lib/domain/photos/uploads";
import { FEW_MESSAGES } from "./messages";

function Refusal({ file, selection }: { file: RefusedFile; selection: Selection }): ReactElement {
  return (
    <>
      <p className="wrap-anywhere">{file.message}</p>
      {file.shrinkable && (
        <SmallButton onClick={() => selection.shrink(file)}>Use a Smaller Copy</SmallButton>
      )}
      {file.repeated && (
        <SmallButton onClick={() => selection.addAgain(file)}>Add It Again</SmallButton>
      )}
    </>
  );
}

function ManyRefusals({
  files,
  selection,
}: {
  files: RefusedFile[];
  selection: Selection;
}): ReactElement {
  const tooLarge = files.filter(({ shrinkable }) => shrinkable);
  const areAllRepeated = files.every(({ repeated }) => repeated);

  async function shrinkAll(): Promise<void> {
    for (const file of tooLarge) await selection.shrink(file);
  }

  return (
    <Notice tone="warn">
      <p className="font-semibold">
        {files.length} files {areAllRepeated ? "were chosen already" : "were left out"}.
      </p>
      {tooLarge.length > 1 && (
        <SmallButton isBusy={selection.isReading} onClick={shrinkAll}>
          Use Smaller Copies of {tooLarge.length}
        </SmallButton>
      )}
      <Folded label="See which, and why">
        {files.map((file) => (
          <Refusal key={file.id} file={file} selection={selection} />
        ))}
      </Folded>
    </Notice>
  );
}

/** The files that cannot be used, each with its cause and, where there is one, the way on. */
export function RefusedFiles({
  tray,
  selection,
}: {
  tray: LiveTray;
  selection: Selection;
}): ReactElement {
  const { refused, leftOver, passedOver, foundNothing } = selection;
  // The pages of one file are refused with the same words.
  const onceOpened = new Set(tray.photos.flatMap(({ refusal }) => refusal ?? []));
  const files: RefusedFile[] = [
    ...[...onceOpened].map((message) => ({ id: message, message })),
    ...refused,
  ];
  return (
    <>
      {files.length > FEW_MESSAGES ? (
        <ManyRefusals files={files} selection={selection} />
      ) : (
        files.map((file) => (
          <Notice key={file.id} tone={file.repeated ? "warn" : "bad"}>
            <Refusal file={file} selection={selection} />
          </Notice>
        ))
      )}
      {leftOver.length > 0 && (
        <Notice tone="warn">
          <p className="wrap-anywhere">
            {FULL_BATCH_MESSAGE} We left out {countOf(leftOver.length, "file")}, starting with{" "}
            {nameSome([leftOver[0].name])}. Please send this batch, and then choose the rest.
          </p>
        </Notice>
      )}
      {foundNothing && <Notice tone="warn">We found no photos there.</Notice>}
      {passedOver.length > 0 && !foundNothing && (
        <p className="text-muted wrap-anywhere">
          We took only the photos, and passed over {nameSome(passedOver.map(({ name }) => name))}.
        </p>
      )}
    </>
  );
}
