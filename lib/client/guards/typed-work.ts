import type { SyntheticEvent } from "react";

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Outside a form, these act at once, or are chosen again with one tap. */
const CHOICES = ["checkbox", "radio", "range", "select-one", "file"];

/** What it holds is quick to give again, and it ends by loading another page. */
const isForSigningIn = (form: HTMLFormElement): boolean =>
  form.querySelector("[autocomplete$=password]") !== null ||
  (form.querySelector("textarea, select, input:not([type=email], [type=checkbox])") === null &&
    form.querySelector("[type=email]") !== null);

function fieldOf({ target }: SyntheticEvent): Field | null {
  const field = target as Field;
  if (!field.matches(":is(input, textarea, select):not([type=search], [readonly], [hidden])"))
    return null;
  const isWork = field.form ? !isForSigningIn(field.form) : !CHOICES.includes(field.type);
  return isWork ? field : null;
}

const contentOf = (field: Field): string =>
  field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)
    ? String(field.checked)
    : field.value.trim();

/** Knows whether the fields inside an element differ from what they held, whoever renders them. */
export class TypedWork {
  private readonly before = new Map<Field, string>();

  readonly onFocus = (event: SyntheticEvent): void => {
    const field = fieldOf(event);
    if (field && !this.before.has(field)) this.before.set(field, contentOf(field));
  };

  /** Autofill and a dropped file change a field that never had the focus. */
  readonly onChange = (event: SyntheticEvent): void => {
    const field = fieldOf(event);
    if (field && !this.before.has(field)) this.before.set(field, "");
  };

  exists(): boolean {
    return [...this.before].some(([field, was]) => field.isConnected && contentOf(field) !== was);
  }

  markSaved(): void {
    for (const field of this.before.keys()) this.before.set(field, contentOf(field));
  }
}
