import { type ReactNode, useState } from "react";
import type { ShownResult } from "@/components/results/shown-result";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { useAccountGate } from "@/lib/client/account/use-account-gate";

const ArtistModal = dialogOnDemand(async () => (await import("./artist-modal")).ArtistModal);

/** Apart from its buttons, since it must open again after a sign-in, when their fold is closed. */
export function useArtistDialog({
  photo,
  studio,
}: Omit<ShownResult, "option">): [open: () => void, dialog: ReactNode] {
  const [isOpen, setIsOpen] = useState(false);
  const open = useAccountGate()("artist", () => setIsOpen(true));
  const dialog = isOpen && studio && (
    <ArtistModal photo={photo} credit={studio.artistCredit} onClose={() => setIsOpen(false)} />
  );
  return [open, dialog];
}
