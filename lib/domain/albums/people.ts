/** What follows a comma and is still part of the name, as in "Tom Okafor, Jr. (left)". */
const NAME_SUFFIX = /^(?:[js]n?r|ii|iii|iv|esq|m\.?d|ph\.?d)\.?(?:\s*\(.*\))?$/i;

/** Equal for the spellings of one name that differ only in their capitals. */
export function personKey(name: string): string {
  // By way of capitals, so that "Strauß" meets "STRAUSS".
  return name.normalize().toUpperCase().toLowerCase();
}

export function withoutRepeats(names: string[]): string[] {
  const keys = names.map(personKey);
  return names.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** The names as she edited them, with what was added or removed elsewhere since her form opened. */
export function mergeNames(latest: string[], opened: string[], edited: string[]): string[] {
  const kept = edited.filter((name) => latest.includes(name) || !opened.includes(name));
  return withoutRepeats([...kept, ...latest.filter((name) => !opened.includes(name))]);
}

export function splitNames(text: string): string[] {
  const names: string[] = [];
  for (const part of text.split(/[,;，、،\n]/).map((part) => part.trim())) {
    if (names.length > 0 && NAME_SUFFIX.test(part)) names[names.length - 1] += `, ${part}`;
    else if (part) names.push(part);
  }
  return names;
}

function countCapitalisedWords(name: string): number {
  return name.match(/\p{Lu}\p{Ll}/gu)?.length ?? 0;
}

/** Each person once, in alphabetical order, and as "Tom Okafor" sooner than "tom okafor". */
export function listPeople(spellings: string[]): string[] {
  const { compare } = new Intl.Collator("en");
  const bestFirst = [...spellings].sort(
    (first, second) =>
      countCapitalisedWords(second) - countCapitalisedWords(first) || compare(second, first),
  );
  return withoutRepeats(bestFirst).sort(compare);
}

/** Each person once, beginning with whoever is named most often. */
export function mostNamedFirst(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const key of names.map(personKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const countOf = (name: string): number => counts.get(personKey(name)) ?? 0;
  return listPeople([...new Set(names)]).sort((first, second) => countOf(second) - countOf(first));
}
