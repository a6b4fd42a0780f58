import { listSome } from "@/lib/domain/plural";

const MAX_NAME_LENGTH = 200;
const CONTROL_CHARACTERS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const EXTENSION = /\.[a-z0-9]{1,5}$/i;

/** Keeps the name as the customer knows it, less any folder and invisible control characters. */
export function cleanFileName(name: string): string {
  const lastPart = name.split(/[/\\]/).at(-1) ?? "";
  const visible = lastPart.toWellFormed().replace(CONTROL_CHARACTERS, "").trim();
  const extension = EXTENSION.exec(visible)?.[0] ?? "";
  const stem = [...fileStem(visible)].slice(0, MAX_NAME_LENGTH).join("").trimStart();
  return /^\.*$/.test(stem) ? `photo${extension}` : `${stem}${extension}`;
}

export function fileStem(name: string): string {
  return name.replace(EXTENSION, "");
}

/** Returns a function that numbers repeated names, so that no file in a ZIP replaces another. */
export function uniqueNamer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const stem = fileStem(name);
    let candidate = name;
    for (let number = 2; taken.has(candidate.toLowerCase()); number++) {
      candidate = `${stem} (${number})${name.slice(stem.length)}`;
    }
    taken.add(candidate.toLowerCase());
    return candidate;
  };
}

export function nameSome(names: string[]): string {
  return listSome(
    names.map((name) => `"${name}"`),
    (count) => `${count} more`,
  );
}
