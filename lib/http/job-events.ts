import { PROGRESS_EVENT, STATUS_EVENT } from "@/lib/domain/photos/job-status";
import type { JobStatus } from "@/lib/domain/replies/photos";
import { isUnfinished } from "@/lib/domain/photos/photos";
import { SECOND } from "@/lib/domain/time";
import { stopping } from "@/lib/runtime/stopping";
import { followJobs } from "@/lib/use-cases/photos/job-statuses";
import { textStream } from "./text-stream";

const HEARTBEAT_INTERVAL = 15 * SECOND;
/** Ends before a serverless function would be cut off. The browser then connects again. */
const STREAM_LIFETIME = 240 * SECOND;

function eventText(name: string, payload: object): string {
  return `event: ${name}\ndata: ${JSON.stringify(payload)}\n\n`;
}

function describeChange(
  { jobId, status, progress, error }: JobStatus,
  before: JobStatus | undefined,
): string {
  const progressEvent =
    progress !== before?.progress ? eventText(PROGRESS_EVENT, { jobId, progress }) : "";
  const statusEvent =
    status !== before?.status ? eventText(STATUS_EVENT, { jobId, status, error }) : "";
  return progressEvent + statusEvent;
}

async function* watch(first: JobStatus[], signal: AbortSignal): AsyncGenerator<string> {
  const endsAt = Date.now() + STREAM_LIFETIME;
  let sentAt = Date.now();
  let known: JobStatus[] = [];
  let jobs = first;

  while (!signal.aborted && !stopping.aborted) {
    const news = jobs
      .map((job) =>
        describeChange(
          job,
          known.find(({ jobId }) => jobId === job.jobId),
        ),
      )
      .join("");
    if (news || Date.now() - sentAt > HEARTBEAT_INTERVAL) {
      yield news || ": still here\n\n";
      sentAt = Date.now();
    }
    if (Date.now() > endsAt || !jobs.some((job) => isUnfinished(job.status))) return;

    known = jobs;
    // A failed read ends the stream; the browser's reconnection or polling reports the cause.
    jobs = await followJobs(jobs).catch(() => []);
  }
}

/** Streams what the database says, so it works whichever process runs the job. */
export function jobEventsReply(request: Request, jobs: JobStatus[]): Response {
  const events = watch(jobs, request.signal);
  return new Response(textStream(events), {
    headers: {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
      // A stopping server would wait for the idle connection that an ended stream leaves.
      Connection: "close",
    },
  });
}
