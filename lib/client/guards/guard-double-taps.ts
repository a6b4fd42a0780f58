function nameOfControl({ target }: MouseEvent): string | null {
  const control = target instanceof Element ? target.closest("button, a, label") : null;
  return control && (control.ariaLabel ?? control.textContent);
}

/**
 * The first tap of a double tap may change the screen, and the second would then press whatever
 * has come to lie under the finger. Returns a stop function.
 */
export function guardDoubleTaps(): () => void {
  let first: { target: EventTarget | null; name: string | null } | undefined;

  function onClick(event: MouseEvent): void {
    const name = nameOfControl(event);
    if (event.detail === 1) first = { target: event.target, name };
    const isElsewhere = event.target !== first?.target && name !== first?.name;
    if (event.detail !== 2 || name === null || !isElsewhere) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("click", onClick, { capture: true });
  return () => removeEventListener("click", onClick, { capture: true });
}
