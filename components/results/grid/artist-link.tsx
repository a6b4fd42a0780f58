import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/text-link";
import type { BatchWork } from "@/lib/domain/replies/many";

/** An artist's job is a batch of its own, so the tile of the photo that she was given leads to it. */
export function ArtistLink({ job }: { job?: BatchWork["artistJobs"][number] }): ReactNode {
  if (!job) return null;
  const isReady = job.status === "completed";
  const waiting = job.status === "error" ? "See why it was declined" : "See progress";
  return (
    <TextLink
      href={`/${isReady ? "results" : "processing"}/${job.id}`}
      className="inline-block py-1 text-sm"
    >
      {isReady ? "See the artist's proof" : waiting}
    </TextLink>
  );
}
