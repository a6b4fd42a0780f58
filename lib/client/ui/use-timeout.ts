import { useEffect, useEffectEvent } from "react";

/** Calls back once after the delay. A delay of null means not now. */
export function useTimeout(callback: () => void, delay: number | null): void {
  const onTime = useEffectEvent(callback);
  useEffect(() => {
    if (delay === null) return;
    const timer = setTimeout(() => onTime(), delay);
    return () => clearTimeout(timer);
  }, [delay]);
}
