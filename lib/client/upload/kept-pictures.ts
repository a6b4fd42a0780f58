// The tray's small pictures are data URLs, and those of 200 photos would overfill the tab's store,
// which holds about 5 MB. Each goes to IndexedDB once, and the notes hold its key.
import { delMany, getMany, set } from "idb-keyval";
import { ifAllowed } from "@/lib/client/ui/browser-storage";

interface KeptPicture {
  picture: string;
  keptAt: number;
}

/** By data URL. */
let keys = new Map<string, string>();

function keep(picture: string): string {
  const key = crypto.randomUUID();
  void ifAllowed(() => set(key, { picture, keptAt: Date.now() } satisfies KeptPicture));
  return key;
}

/** A copy for the tab's store. Pictures that the notes no longer hold are dropped. */
export function withPicturesKept<Notes>(notes: Notes): Notes {
  const used = new Map<string, string>();
  const text = JSON.stringify(notes, (_, value: unknown) => {
    if (typeof value !== "string" || !value.startsWith("data:image/")) return value;
    const pictureKey = used.get(value) ?? keys.get(value) ?? keep(value);
    used.set(value, pictureKey);
    return { pictureKey };
  });
  const stillUsed = new Set(used.values());
  const unused = [...keys.values()].filter((key) => !stillUsed.has(key));
  if (unused.length > 0) void ifAllowed(() => delMany(unused));
  keys = used;
  return JSON.parse(text);
}

/** A picture that the browser has thrown away comes back empty, and a symbol stands in for it. */
export async function withPicturesBack<Notes>(notes: Notes): Promise<Notes> {
  const wanted: string[] = [];
  const text = JSON.stringify(notes, (name, value) => {
    if (name === "pictureKey") wanted.push(value);
    return value;
  });
  const found = (await ifAllowed(() => getMany<KeptPicture | undefined>(wanted))) ?? [];
  const pictures = new Map(wanted.map((key, index) => [key, found[index]?.picture]));
  for (const [key, picture] of pictures) if (picture) keys.set(picture, key);
  return JSON.parse(text, (_, value) =>
    value?.pictureKey ? (pictures.get(value.pictureKey) ?? "") : value,
  );
}
