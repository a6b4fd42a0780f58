import Link from "next/link";
import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";
import { MODE_PLANS } from "@/lib/domain/pricing";
import { describeConcerns, describeWork } from "@/lib/domain/restoration-report";
import type { Restoration } from "@/lib/domain/restorations";

export function WorkDone({ photo }: { photo: Restoration }): ReactElement {
  const { report, restorationNote } = photo;
  const concerns = report ? describeConcerns(report) : [];
  return (
    <>
      {concerns.length > 0 && (
        <Notice tone="warn">
          {concerns.map((concern) => (
            <p key={concern}>{concern}</p>
          ))}
          <p>
            An artist can do more here.{" "}
            <Link href="/" className="link">
              Upload it again
            </Link>{" "}
            and choose {MODE_PLANS.human.name}.
          </p>
        </Notice>
      )}
      <section className="card space-y-3">
        <h2 className="text-2xl">What was restored?</h2>
        {report ? (
          <dl className="grid gap-x-8 gap-y-3 md:grid-cols-2">
            {describeWork(report).map(({ label, detail }) => (
              <div key={label}>
                <dt className="font-semibold">{label}</dt>
                <dd className="text-muted">{detail}</dd>
              </div>
            ))}
          </dl>
        ) : (
          <p className="text-muted">
            An artist repaired this photo, and decided on its color correction, contrast
            enhancement, noise reduction and sharpness improvement.
          </p>
        )}
        {restorationNote && (
          <p className="whitespace-pre-line">
            <strong>Your instructions:</strong> {restorationNote}
          </p>
        )}
      </section>
    </>
  );
}
