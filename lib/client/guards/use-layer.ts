import { useEffect, useEffectEvent } from "react";
import { addLayer, type Layer } from "./layers";

export function useLayer(layer: Layer, isActive = true): void {
  const onBack = useEffectEvent(() => layer.onBack());
  const hasWork = useEffectEvent(() => layer.hasWork?.() ?? false);
  const onLink = useEffectEvent((follow: () => void) => layer.onLink?.(follow));
  useEffect(() => {
    if (!isActive) return;
    return addLayer({
      onBack: () => onBack(),
      hasWork: () => hasWork(),
      onLink: (follow) => onLink(follow),
    });
  }, [isActive]);
}
