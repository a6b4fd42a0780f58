"use client";

import { type ReactElement, useState } from "react";
import type { ShownResult } from "@/components/results/shown-result";
import { type ButtonProps, SmallButton } from "@/components/ui/button";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { useAccountGate } from "@/lib/client/account/use-account-gate";

const ArtistModal = dialogOnDemand(async () => (await import("./artist-modal")).ArtistModal);

export function ArtistButton({
  photo,
  studio,
  ...button
}: Omit<ShownResult, "option"> & ButtonProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const withAccount = useAccountGate();
  return (
    <>
      <SmallButton
        disabled={!studio}
        onClick={withAccount("artist", () => setIsOpen(true))}
        {...button}
      />
      {isOpen && studio && (
        <ArtistModal photo={photo} credit={studio.artistCredit} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}
