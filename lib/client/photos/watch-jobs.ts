import { MAX_WATCHED_JOBS, PROGRESS_EVENT, STATUS_EVENT } from "@/lib/domain/photos/job-status";
import type { JobStatus } from "@/lib/domain/replies/photos";
import { SECOND } from "@/lib/domain/time";
import { api, apiUrl } from "@/lib/client/api/api";

const POLL_INTERVAL = 2 * SECOND;
const CONNECT_TIMEOUT = 20 * SECOND;
const MAX_RECONNECTS = 5;
const MAX_BACKOFF = 30 * SECOND;

export interface JobWatcher {
  onUpdate(update: Partial<JobStatus> & { jobId: string }): void;
  /** Null once news is arriving again. */
  onConnectionError(message: string | null): void;
}

/** Follows jobs over server-sent events, and by polling whenever those are down. Returns a stop function. */
export function watchJobs(ids: string[], { onUpdate, onConnectionError }: JobWatcher): () => void {
  let source: EventSource | undefined;
  let connectTimer: ReturnType<typeof setTimeout>;
  let reconnects = 0;
  let isStreaming = false;
  let isPolling = false;
  let isStopped = false;

  async function poll(): Promise<void> {
    if (isStreaming || isPolling) return;
    isPolling = true;
    const answers = await Promise.allSettled(
      ids.map((id) => api("GET /photos/status/{id}", { id })),
    );
    isPolling = false;
    // The stream may have brought newer news while these were on their way.
    if (isStopped || isStreaming) return;

    for (const answer of answers) if (answer.status === "fulfilled") onUpdate(answer.value);
    if (answers.some((answer) => answer.status === "fulfilled")) return onConnectionError(null);
    const hasGivenUp = reconnects >= MAX_RECONNECTS;
    onConnectionError(
      hasGivenUp
        ? "Unable to connect to server. Please refresh the page."
        : "Failed to get processing status",
    );
  }

  function reconnectLater(): void {
    source?.close();
    clearTimeout(connectTimer);
    isStreaming = false;
    if (reconnects >= MAX_RECONNECTS) return;
    connectTimer = setTimeout(connect, Math.min(SECOND * 2 ** reconnects, MAX_BACKOFF));
    reconnects += 1;
  }

  /** A proxy can accept the stream and then hold it back, so only an event counts as connected. */
  function receive(event: MessageEvent<string>): void {
    clearTimeout(connectTimer);
    isStreaming = true;
    reconnects = 0;
    onConnectionError(null);
    onUpdate(JSON.parse(event.data));
  }

  function connect(): void {
    const query = { ids: ids.slice(0, MAX_WATCHED_JOBS).join(",") };
    source = new EventSource(apiUrl("GET /photos/events", { query }));
    source.addEventListener(STATUS_EVENT, receive);
    source.addEventListener(PROGRESS_EVENT, receive);
    source.addEventListener("error", reconnectLater);
    connectTimer = setTimeout(reconnectLater, CONNECT_TIMEOUT);
  }

  connect();
  void poll();
  const pollTimer = setInterval(poll, POLL_INTERVAL);

  return () => {
    isStopped = true;
    source?.close();
    clearTimeout(connectTimer);
    clearInterval(pollTimer);
  };
}
