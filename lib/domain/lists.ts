export function idsOf(list: { id: string }[]): string[] {
  return list.map(({ id }) => id);
}

/** Without the value if the list has it, and else with it at the end. */
export function toggled<Value>(list: Value[], value: Value): Value[] {
  return list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
}
