import { messageOf } from "@/lib/domain/errors";
import { SECOND } from "@/lib/domain/time";
import { api, checkDownload } from "./api";
import { toast } from "./toast";

const QUIET_WAIT = 2 * SECOND;
const PREPARING = "We are preparing your files. The download will start by itself.";

function check({ pathname, href }: HTMLAnchorElement): Promise<unknown> {
  // The audit log lists each request for an export, so that one is made only once.
  return pathname.startsWith("/api/admin/") ? api("GET /auth/profile") : checkDownload(href);
}

function awaitFile(link: HTMLAnchorElement): Promise<unknown> {
  const ready = check(link);
  const timer = setTimeout(() => toast.until(ready, PREPARING), QUIET_WAIT);
  return ready.finally(() => clearTimeout(timer));
}

async function download(link: HTMLAnchorElement): Promise<void> {
  const unguarded = Object.assign(document.createElement("a"), {
    href: link.href,
    download: link.download,
  });
  link.ariaDisabled = "true";
  try {
    await awaitFile(link);
    unguarded.click();
  } catch (error) {
    toast.error(messageOf(error));
  }
  link.ariaDisabled = null;
}

function onClick(event: MouseEvent): void {
  if (event.defaultPrevented || !(event.target instanceof Element)) return;
  const link = event.target.closest<HTMLAnchorElement>('a[download][href^="/api/"]');
  if (!link) return;
  event.preventDefault();
  if (!link.ariaDisabled) void download(link);
}

/** A browser saves whatever a download link answers, even an error. Returns a stop function. */
export function guardDownloads(): () => void {
  addEventListener("click", onClick);
  return () => removeEventListener("click", onClick);
}
