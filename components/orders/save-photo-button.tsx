"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { DownloadIcon } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { Button, ButtonAnchor } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { resultUrl } from "@/lib/client/api/picture-urls";
import { fileQuery } from "@/lib/client/photos/photo-file";
import { openShareSheet, useSavesThroughSheet } from "@/lib/client/ui/share-sheet";
import { sharpestLike } from "@/lib/domain/prints/best-option";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { ResultOption } from "@/lib/domain/results/options";

interface SavePhotoButtonProps {
  photo: Restoration;
  /** Her choice. The sharpest option that looks like it is saved. */
  option: ResultOption;
  /** Fetches the file before the tap, which then opens the share sheet at once. It costs megabytes. */
  isEager?: boolean;
}

const NOTES = {
  start: "Then choose “Save Image” or Photos.",
  fetching: "Getting the full-size photo...",
  ready: "Your photo is ready. Tap once more.",
  shared: "Done. Not in your photos?",
  downloading: "Look for it in your downloads.",
};

function SaveThroughSheet({ url, isEager }: { url: string; isEager: boolean }): ReactElement {
  const queryClient = useQueryClient();
  const [stage, setStage] = useState<keyof typeof NOTES>("start");
  const downloadLink = useRef<HTMLAnchorElement>(null);
  const { data: file } = useQuery({ ...fileQuery(url), enabled: isEager });
  const fetching = useMutation({ mutationFn: () => queryClient.fetchQuery(fileQuery(url)) });

  async function share(arrived: File, { hasWaited }: { hasWaited: boolean }): Promise<void> {
    // With a title or a text beside the file, an iPhone may leave out "Save Image".
    const outcome = await openShareSheet({ files: [arrived] });
    if (outcome !== "refused") return setStage(outcome === "shared" ? "shared" : "start");
    // The tap grew too old while the file was on its way.
    if (hasWaited) return setStage("ready");
    downloadLink.current?.click();
  }

  function save(): void {
    if (file) void share(file, { hasWaited: false });
    // Not called if she has left, or chosen another version, meanwhile.
    else fetching.mutate(undefined, { onSuccess: (late) => void share(late, { hasWaited: true }) });
  }

  function downloadInstead(): void {
    fetching.reset();
    setStage("downloading");
  }

  return (
    <div className="flex flex-col gap-2">
      <Button isBusy={fetching.isPending} onClick={save}>
        {!fetching.isPending && <DownloadIcon />} Save Photo{stage === "ready" && " Now"}
      </Button>
      {fetching.error && <Notice tone="bad">{fetching.error.message}</Notice>}
      <p className="text-muted text-center text-sm">
        <span role="status">{NOTES[fetching.isPending ? "fetching" : stage]}</span>{" "}
        <a
          ref={downloadLink}
          href={url}
          download
          className="link whitespace-nowrap"
          onClick={downloadInstead}
        >
          Download instead
        </a>
      </p>
    </div>
  );
}

/** A phone's browser can reach its photo library only through the share sheet. Others download. */
export function SavePhotoButton(props: SavePhotoButtonProps): ReactElement {
  const { photo, option, isEager = false } = props;
  const url = resultUrl(photo, sharpestLike(photo, option), { download: true });
  if (useSavesThroughSheet()) return <SaveThroughSheet key={url} url={url} isEager={isEager} />;
  return (
    <ButtonAnchor href={url} download className="w-full">
      <DownloadIcon /> Save Photo
    </ButtonAnchor>
  );
}
