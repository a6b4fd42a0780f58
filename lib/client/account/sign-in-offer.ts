// When the login ends under unsaved work, the page stays and she signs in from another window.

let show: (() => void) | undefined;
let wasOffered = false;

/** Returns a stop function. */
export function onSignInOffer(listener: () => void): () => void {
  show = listener;
  return () => {
    show = undefined;
  };
}

/** For when she tries to save, which may begin with a read. */
export function renewSignInOffer(): void {
  wasOffered = false;
}

/** Pages read again and again by themselves, so reads interrupt her only once. */
export function offerSignIn({ isRead }: { isRead: boolean }): void {
  if (isRead && wasOffered) return;
  wasOffered = true;
  show?.();
}
