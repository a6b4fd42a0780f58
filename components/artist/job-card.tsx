import type { ReactElement, ReactNode } from "react";
import { DownloadAnchor } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { apiUrl } from "@/lib/client/api/api";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import type { ArtistJob } from "@/lib/domain/replies/artist";
import { formatDateTime } from "@/lib/domain/time";
import { ProofList } from "./proof-list";
import { QuestionList } from "./question-list";
import { WithdrawProof } from "./withdraw-proof";

export function jobFileUrl(id: string, name: string | number): string {
  return apiUrl("GET /artist/jobs/{id}/files/{name}", { id, name });
}

function FileButton({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <DownloadAnchor href={href} size="small">
      {children}
    </DownloadAnchor>
  );
}

function StartingPoints({ job }: { job: ArtistJob }): ReactElement {
  const { id, draftStatus, draftNote } = job;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <FileButton href={jobFileUrl(id, "original")}>Original</FileButton>
      {job.spotCount > 0 && (
        <FileButton href={jobFileUrl(id, "marked")}>Customer&apos;s Marks</FileButton>
      )}
      {job.hasReference && (
        <FileButton href={jobFileUrl(id, "reference")}>Reference Photo</FileButton>
      )}
      {draftStatus === "ready" ? (
        <>
          <FileButton href={jobFileUrl(id, "option1")}>Engine&apos;s Repair</FileButton>
          <FileButton href={jobFileUrl(id, "option2")}>Repair with Color Corrected</FileButton>
          {job.hasRebuiltDraft && (
            <FileButton href={jobFileUrl(id, "rebuilt")}>Rebuilt by AI</FileButton>
          )}
          {draftNote && <p className="text-muted w-full text-sm">{draftNote}</p>}
        </>
      ) : (
        <p role="status" className="text-muted text-sm">
          {draftStatus === "failed"
            ? "The engine could not repair this photo."
            : "The engine's repair is being made..."}
        </p>
      )}
    </div>
  );
}

export function JobCard({ job, children }: { job: ArtistJob; children: ReactNode }): ReactElement {
  const title = `Job ${jobNumber(job.id)}`;
  return (
    <li aria-label={title} className="card flex flex-col gap-4 sm:flex-row sm:items-start">
      <Thumbnail
        sources={[jobFileUrl(job.id, "thumbnail")]}
        alt="The damaged photo"
        className="aspect-4/3 w-full sm:w-56"
      />
      <div className="min-w-0 grow space-y-3">
        <div className="flex flex-wrap items-center gap-2">
          <h3 className="text-xl">{title}</h3>
          {job.isOverdue && <Badge tone="bad">Overdue</Badge>}
          {job.isAwaitingAnswer && <Badge tone="warn">Waiting for an answer</Badge>}
          {job.proofs.at(-1)?.changeRequest && <Badge tone="warn">Changes asked for</Badge>}
        </div>
        <p className="text-muted">
          {job.isAwaitingAnswer ? "The clock has stopped" : `Due ${formatDateTime(job.dueAt)}`}.{" "}
          {job.width} × {job.height} pixels.
        </p>
        <p className="whitespace-pre-line">
          <span className="font-semibold">Note:</span> {job.note ?? "The customer left none."}
        </p>
        <QuestionList {...job} />
        {job.proofs.length > 0 && (
          <ProofList
            proofs={job.proofs}
            urlOf={job.isMine ? (version) => jobFileUrl(job.id, version) : undefined}
            actionOf={(proof) =>
              job.withdrawableVersions.includes(proof.version) && (
                <WithdrawProof jobId={job.id} {...proof} />
              )
            }
          />
        )}
        {job.isMine && <StartingPoints job={job} />}
        <div className="flex flex-wrap gap-2">{children}</div>
      </div>
    </li>
  );
}
