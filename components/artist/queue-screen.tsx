"use client";

import type { ReactElement } from "react";
import { QueryView } from "@/components/ui/query-view";
import { useOfficeData } from "@/lib/client/admin/office-queries";
import { countOf } from "@/lib/domain/plural";
import type { ArtistJob, ArtistQueue } from "@/lib/domain/replies/artist";
import { DeliveredCard } from "./delivered-card";
import { JobActions } from "./job-actions";
import { JobCard } from "./job-card";

function JobSection({
  title,
  jobs,
  emptyText,
}: {
  title: string;
  jobs: ArtistJob[];
  emptyText: string;
}): ReactElement {
  return (
    <section aria-label={title} className="mb-8 space-y-3">
      <h2 className="text-2xl">{title}</h2>
      {jobs.length === 0 && <p className="text-muted">{emptyText}</p>}
      <ul className="space-y-4">
        {jobs.map((job) => (
          <JobCard key={job.id} job={job}>
            <JobActions job={job} />
          </JobCard>
        ))}
      </ul>
    </section>
  );
}

function DeliveredSection({ jobs }: { jobs: ArtistJob[] }): ReactElement {
  return (
    <section aria-label="Delivered" className="mt-8 space-y-3">
      <h2 className="text-2xl">Delivered</h2>
      <p className="text-muted">If you sent the wrong file, withdraw it before it is bought.</p>
      <ul className="space-y-4">
        {jobs.map((job) => (
          <DeliveredCard key={job.id} {...job} />
        ))}
      </ul>
    </section>
  );
}

function isEngineAtWork({ mine }: ArtistQueue): boolean {
  return mine.some(({ draftStatus }) => draftStatus === "pending");
}

export function QueueScreen(): ReactElement {
  const queue = useOfficeData(isEngineAtWork, "GET /artist/jobs");
  return (
    <QueryView query={queue} errorTitle="Error Loading the Work Queue">
      {({ mine, waiting, waitingTotal, delivered }) => (
        <>
          <JobSection
            title="My Jobs"
            jobs={mine}
            emptyText="You have no job. Claim one below to get its files."
          />
          <JobSection title="Waiting" jobs={waiting} emptyText="No job is waiting." />
          {waitingTotal > waiting.length && (
            <p className="text-muted">
              Due later: {countOf(waitingTotal - waiting.length, "more job")}.
            </p>
          )}
          {delivered.length > 0 && <DeliveredSection jobs={delivered} />}
        </>
      )}
    </QueryView>
  );
}
