import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/text-link";
import type { BatchWork } from "@/lib/domain/replies/many";

type Job = BatchWork["artistJobs"][number];

function labelOf({ status, hasQuestion }: Job): string {
  if (status === "completed") return "See the artist's proof";
  if (status === "error") return "See why it was declined";
  return hasQuestion ? "Answer the artist's question" : "See progress";
}

/** An artist's job is a batch of its own, so the tile of the photo that she was given leads to it. */
export function ArtistLink({ job }: { job?: Job }): ReactNode {
  if (!job) return null;
  const isReady = job.status === "completed";
  return (
    <TextLink
      href={`/${isReady ? "results" : "processing"}/${job.id}`}
      className="inline-block py-1 text-sm"
    >
      {labelOf(job)}
    </TextLink>
  );
}
