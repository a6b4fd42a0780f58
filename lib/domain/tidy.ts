/** PostgreSQL cannot store a NUL or half a surrogate pair, and no field needs other controls. */
export function tidy(text: string): string {
  return text
    .toWellFormed()
    .replace(/(?![\n\t])\p{Cc}/gu, "")
    .trim();
}
