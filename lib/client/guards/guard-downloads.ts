import { MISSING_FILES } from "@/lib/domain/photos/archives";
import { messageOf } from "@/lib/domain/errors";
import { SECOND } from "@/lib/domain/time";
import { api, checkDownload } from "@/lib/client/api/api";
import { toast } from "@/lib/client/ui/toast";

const QUIET_WAIT = 2 * SECOND;
const PREPARING = "We are preparing your files. The download will start by itself.";
const INCOMPLETE = `A fault on our side has kept some pictures out of this download. "${MISSING_FILES.note}" in it names them. Nothing is lost: please download again later.`;

async function check({ pathname, href }: HTMLAnchorElement): ReturnType<typeof checkDownload> {
  if (!pathname.startsWith("/api/admin/")) return checkDownload(href);
  // The audit log lists each request for an export, so that one is made only once.
  await api("GET /auth/profile");
  return { url: href, missingCount: 0 };
}

function awaitFile(link: HTMLAnchorElement): ReturnType<typeof check> {
  const ready = check(link);
  const timer = setTimeout(() => toast.until(ready, PREPARING), QUIET_WAIT);
  return ready.finally(() => clearTimeout(timer));
}

async function download(link: HTMLAnchorElement): Promise<void> {
  const { download: fileName } = link;
  link.ariaDisabled = "true";
  try {
    const { url, missingCount } = await awaitFile(link);
    Object.assign(document.createElement("a"), { href: url, download: fileName }).click();
    if (missingCount > 0) toast.error(INCOMPLETE);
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
