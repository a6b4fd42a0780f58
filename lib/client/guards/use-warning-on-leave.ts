import { useEffect } from "react";
import { isSigningInAgain } from "@/lib/client/api/api";

/**
 * Has the browser ask before a reload or a closed tab loses something, until the returned function
 * is called. It is for work that waits in the tab through a new sign-in.
 */
export function warnOnLeave(): () => void {
  function warn(event: BeforeUnloadEvent): void {
    if (!isSigningInAgain()) event.preventDefault();
  }
  addEventListener("beforeunload", warn);
  return () => removeEventListener("beforeunload", warn);
}

export function useWarningOnLeave(isOn: boolean): void {
  useEffect(() => (isOn ? warnOnLeave() : undefined), [isOn]);
}
