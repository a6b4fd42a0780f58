// A folder holds more than photos: what the system, a camera or a catalogue has left in it.
import { fileStem } from "@/lib/domain/photos/file-names";

/** The browser notes a chosen folder's paths, and react-dropzone a dropped one's. */
type FoundFile = Pick<File, "name" | "type"> & {
  webkitRelativePath?: string;
  relativePath?: string;
};

const SYSTEM_FILE = /^(\._.*|\.ds_store|(eh)?thumbs\.db|desktop\.ini|icon\r)$/i;
const HIDDEN_PART = /^(\..+|__macosx|@eadir|\$recycle\.bin|system volume information)$/i;
const SIDECAR = /\.(xmp|aae|thm|json|xml|ini|db|dat|info|lnk|url|pp3|dop|lrcat)$/i;
const OTHER_MEDIA = /^(video|audio|text)\//;

const byName = new Intl.Collator("en", { numeric: true });

function partsOf({ webkitRelativePath, relativePath, name }: FoundFile): string[] {
  const path = webkitRelativePath || relativePath || name;
  return path.split("/").filter((part) => part !== "" && part !== ".");
}

/** Without the extension, so that a front comes before its `_a` and its `_b`. */
function placeOf(file: FoundFile): string {
  return [...partsOf(file).slice(0, -1), fileStem(file.name)].join("/");
}

function isInFolder(file: FoundFile): boolean {
  return partsOf(file).length > 1;
}

/** What she has picked herself, a file or the folder on top, is never taken for hidden. */
function isClutter(file: FoundFile): boolean {
  if (SYSTEM_FILE.test(file.name)) return true;
  const isHidden = partsOf(file)
    .slice(1)
    .some((part) => HIDDEN_PART.test(part));
  return isHidden || (isInFolder(file) && SIDECAR.test(file.name));
}

/**
 * Drops clutter without a word, and sets a folder's films and texts aside unread. A folder comes in
 * no order, so its files are put in that of their paths.
 */
export function siftFiles<Found extends FoundFile>(
  files: Found[],
): { candidates: Found[]; others: Found[] } {
  const seen = files.filter((file) => !isClutter(file));
  if (seen.some(isInFolder))
    seen.sort((first, second) => byName.compare(placeOf(first), placeOf(second)));
  const isOther = (file: Found): boolean => isInFolder(file) && OTHER_MEDIA.test(file.type);
  return { candidates: seen.filter((file) => !isOther(file)), others: seen.filter(isOther) };
}
