import { copyLink } from "@/lib/client/ui/copy-text";

/** She has closed the sheet, or has tapped again while it is open. */
const NOT_FAILURES = ["AbortError", "InvalidStateError"];

export function hasShareSheet(): boolean {
  return typeof navigator.share === "function";
}

/** Call it straight from a tap. The link is copied where there is no share sheet, or it fails. */
export async function sendLink(link: { title: string; url: string }): Promise<void> {
  if (!hasShareSheet()) return copyLink(link.url);
  try {
    await navigator.share(link);
  } catch (error) {
    if (!(error instanceof DOMException && NOT_FAILURES.includes(error.name)))
      await copyLink(link.url);
  }
}
