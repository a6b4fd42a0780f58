import { clsx } from "clsx";
import { HandIcon, ZoomInIcon, ZoomOutIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "@/components/ui/button";

interface ZoomButtonsProps {
  isZoomed: boolean;
  onZoomIn(): void;
  onZoomOut(): void;
  /** Given where a drag would otherwise use a tool. */
  moving?: { isOn: boolean; onChange(isOn: boolean): void };
  className?: string;
}

export function ZoomButtons(props: ZoomButtonsProps): ReactElement {
  const { isZoomed, onZoomIn, onZoomOut, moving, className } = props;
  // It stays once it has been used, or the keyboard's focus would go with it.
  const [hasZoomedOut, setHasZoomedOut] = useState(false);
  function zoomOut(): void {
    setHasZoomedOut(true);
    onZoomOut();
  }
  return (
    <div className={clsx("flex gap-1", className)}>
      {moving && isZoomed && (
        <IconButton
          variant={moving.isOn ? "primary" : "secondary"}
          label="Move the picture"
          aria-pressed={moving.isOn}
          onClick={() => moving.onChange(!moving.isOn)}
        >
          <HandIcon />
        </IconButton>
      )}
      {(isZoomed || hasZoomedOut) && (
        <IconButton variant="secondary" label="Zoom out" onClick={zoomOut}>
          <ZoomOutIcon />
        </IconButton>
      )}
      <IconButton variant="secondary" label="Zoom in" onClick={onZoomIn}>
        <ZoomInIcon />
      </IconButton>
    </div>
  );
}
