import { copyLink } from "@/lib/client/ui/copy-text";
import { openShareSheet } from "@/lib/client/ui/share-sheet";

export function hasShareSheet(): boolean {
  return typeof navigator.share === "function";
}

/** Call it straight from a tap. The link is copied where there is no share sheet, or it fails. */
export async function sendLink(link: { title: string; url: string }): Promise<void> {
  if (!hasShareSheet() || (await openShareSheet(link)) === "refused") await copyLink(link.url);
}
