"use client";

import { useMutation } from "@tanstack/react-query";
import { MessageCircleIcon, PrinterIcon } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactElement, useContext, useState } from "react";
import { PrintModal } from "@/components/prints/print-dialog";
import { Button, ButtonLink, DownloadAnchor } from "@/components/ui/button";
import { api, apiUrl } from "@/lib/client/api/api";
import { ShopContext } from "@/lib/client/ui/shop-context";
import { showError } from "@/lib/client/ui/toast";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { sharedAlbumPath } from "@/lib/domain/albums/sharing";
import { sharpestLike } from "@/lib/domain/prints/best-option";
import type { SharedAlbum, SharedAlbumPhoto } from "@/lib/domain/replies/albums";
import { SuggestModal } from "../dialogs";

interface PhotoProps {
  token: string;
  photo: SharedAlbumPhoto;
}

function OrderPrints({ token, photo }: PhotoProps): ReactElement {
  const isSignedIn = Boolean(useContext(ShopContext)?.user);
  const isBackToPrint = useSearchParams().has("print");
  const path = sharedAlbumPath(token, photo.id);
  const joining = useMutation({
    mutationFn: () => api("POST /shared-albums/{token}/join", { token }),
    onError: showError,
  });

  function carryOn(): void {
    history.replaceState(null, "", path);
    joining.mutate();
  }
  useTimeout(carryOn, isSignedIn && isBackToPrint ? 0 : null);

  if (!isSignedIn) {
    return (
      <>
        <ButtonLink
          variant="secondary"
          href={`/register?${new URLSearchParams({ next: `${path}?print=1` })}`}
        >
          <PrinterIcon /> Order Prints
        </ButtonLink>
        <p className="text-muted -mt-1 text-sm">
          You pay only for the prints, with a free account of your own.
        </p>
      </>
    );
  }
  return (
    <>
      <Button variant="secondary" runs={joining}>
        <PrinterIcon /> Order Prints
      </Button>
      {joining.isSuccess && (
        <PrintModal
          photo={photo}
          option={sharpestLike(photo, photo.option)}
          onClose={joining.reset}
        />
      )}
    </>
  );
}

export function RelativeActions({
  token,
  photo,
  allowsDownloads,
  allowsSuggestions,
}: PhotoProps & Pick<SharedAlbum, "allowsDownloads" | "allowsSuggestions">): ReactElement {
  const [isSuggesting, setIsSuggesting] = useState(false);
  return (
    <div className="flex flex-col gap-3">
      <OrderPrints token={token} photo={photo} />
      {allowsDownloads && (
        <DownloadAnchor
          href={apiUrl("GET /shared-albums/{token}/photos/{id}/download", { token, id: photo.id })}
        >
          Download
        </DownloadAnchor>
      )}
      {allowsSuggestions && (
        <Button variant="secondary" onClick={() => setIsSuggesting(true)}>
          <MessageCircleIcon /> Suggest a Name or Story
        </Button>
      )}
      {isSuggesting && (
        <SuggestModal token={token} photo={photo} onClose={() => setIsSuggesting(false)} />
      )}
    </div>
  );
}
