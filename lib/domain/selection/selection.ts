import type { ManyOutcome } from "@/lib/domain/replies/many";

/** The most photos that one request acts on. */
export const MAX_SELECTED = 200;

/** Both ends and all between, in either direction. Only `to` if `from` is no longer listed. */
export function rangeOf(ids: string[], from: string | undefined, to: string): string[] {
  if (from === undefined || !ids.includes(from)) return [to];
  const ends = [ids.indexOf(from), ids.indexOf(to)];
  return ids.slice(Math.min(...ends), Math.max(...ends) + 1);
}

export function withChange(selected: string[], ids: string[], isSelected: boolean): string[] {
  return isSelected
    ? [...new Set([...selected, ...ids])]
    : selected.filter((id) => !ids.includes(id));
}

export function reasonsIn({ refused }: ManyOutcome): string[] {
  return [...new Set(refused.map(({ message }) => message))];
}

/** For a deletion. What is gone already, after a lost reply or from another device, is as good as deleted. */
export function withGoneAsDone({ done, refused }: ManyOutcome): ManyOutcome {
  const goneIds = refused.filter(({ code }) => code === "not_found").map(({ id }) => id);
  return {
    done: [...done, ...goneIds],
    refused: refused.filter(({ id }) => !goneIds.includes(id)),
  };
}
