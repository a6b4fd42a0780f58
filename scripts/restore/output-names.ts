import path from "node:path";

/**
 * A name for each file's results: its own, or "name (2)" when that is taken.
 * Case is ignored, as it is on most people's disks.
 */
export function outputNames(files: string[]): string[] {
  const ownNames = files.map((file) => path.parse(file).name);
  const reserved = new Set(ownNames.map((name) => name.toLowerCase()));
  const given = new Set<string>();
  return ownNames.map((ownName) => {
    let name = ownName;
    const isTaken = (key: string) => given.has(key) || (name !== ownName && reserved.has(key));
    for (let copy = 2; isTaken(name.toLowerCase()); copy++) name = `${ownName} (${copy})`;
    given.add(name.toLowerCase());
    return name;
  });
}
