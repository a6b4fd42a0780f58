import { RotateCcwIcon, RotateCwIcon } from "lucide-react";
import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";

export function TurnButtons({ onTurn }: { onTurn(quarter: 1 | -1): void }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-2">
      <SmallButton onClick={() => onTurn(-1)}>
        <RotateCcwIcon /> Rotate Left
      </SmallButton>
      <SmallButton onClick={() => onTurn(1)}>
        <RotateCwIcon /> Rotate Right
      </SmallButton>
    </div>
  );
}
