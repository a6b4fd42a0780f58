// A form holds what was stored when it opened. Saving all of it would undo another window's changes.

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A form gives an empty text where the store has none. */
const isSame = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a ?? "") === JSON.stringify(b ?? "");

/** For a route that takes some of the fields. */
export function changedFields<Values extends object>(
  opened: { [Name in keyof Values]?: unknown },
  edited: Values,
): Partial<Values> {
  return Object.fromEntries(
    Object.entries(edited).filter(([name, value]) => !isSame(value, opened[name as keyof Values])),
  ) as Partial<Values>;
}

function merge(latest: unknown, opened: unknown, edited: unknown): unknown {
  if (!isRecord(latest) || !isRecord(opened) || !isRecord(edited))
    return isSame(opened, edited) ? latest : edited;
  const names = Object.keys({ ...latest, ...edited });
  const fields = names.map((name) => [name, merge(latest[name], opened[name], edited[name])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** For a route that replaces all the fields: what is stored now, with what was changed in the form. A list changes as a whole. */
export function withChanges<Values>(latest: Values, opened: Values, edited: Values): Values {
  return merge(latest, opened, edited) as Values;
}
