import type { ReactElement } from "react";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { TouchUpState } from "@/lib/domain/replies/studio";
import { describeConcerns, WITHOUT_DINOV2 } from "@/lib/domain/results/report";
import { describeEditedWork } from "@/lib/domain/studio/describe-edits";
import { NO_EDITS } from "@/lib/domain/studio/edits";

export function WorkDone({
  photo,
  touchUp,
}: {
  photo: Restoration;
  touchUp?: TouchUpState;
}): ReactElement {
  const { report, restorationNote, resultSizes } = photo;
  const changes = touchUp ?? { edits: NO_EDITS, sizes: resultSizes, hasPastedParts: false };

  return (
    <>
      {report && describeConcerns(report).map((concern) => <p key={concern}>{concern}</p>)}
      {report ? (
        <dl className="grid gap-x-8 gap-y-3 md:grid-cols-2">
          {describeEditedWork(report, changes).map(({ label, detail }) => (
            <div key={label}>
              <dt className="font-semibold">{label}</dt>
              <dd className="text-muted">{detail}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p className="text-muted">
          An artist repaired this photo, and decided on its color correction, contrast enhancement,
          noise reduction and sharpness improvement.
        </p>
      )}
      {report?.usedDinov2 === false && <p className="text-muted">{WITHOUT_DINOV2}</p>}
      {restorationNote && (
        <p className="whitespace-pre-line">
          <strong>Your instructions:</strong> {restorationNote}
        </p>
      )}
      <p className="text-muted text-sm wrap-anywhere">From your file {photo.originalFileName}</p>
    </>
  );
}
