export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const MOST_NAMED = 3;

/** For a sentence: the first few, and how many more there are. */
export function listSome(names: string[], describeRest: (count: number) => string): string {
  const rest = names.length > MOST_NAMED ? [describeRest(names.length - MOST_NAMED)] : [];
  return new Intl.ListFormat("en-US").format([...names.slice(0, MOST_NAMED), ...rest]);
}
