import type { ReactElement } from "react";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import type { ArtistJob } from "@/lib/domain/replies/artist";
import { jobFileUrl } from "./job-card";
import { PicturePair } from "./picture-pair";
import { ProofList } from "./proof-list";
import { WithdrawProof } from "./withdraw-proof";

export function DeliveredCard({ id, proofs, withdrawableVersions }: ArtistJob): ReactElement {
  const title = `Job ${jobNumber(id)}`;
  // The address changes with the proof, so that the page loads the new one.
  const proofUrl = `${jobFileUrl(id, "proof-thumbnail")}?state=${proofs.at(-1)?.version}`;
  return (
    <li aria-label={title} className="card grid items-start gap-4 md:grid-cols-2">
      <PicturePair
        pictures={[
          { url: jobFileUrl(id, "thumbnail"), caption: "The customer's photo" },
          { url: proofUrl, caption: "Your last proof" },
        ]}
      />
      <div className="space-y-3">
        <h3 className="text-xl">{title}</h3>
        <ProofList
          proofs={proofs}
          actionOf={(proof) =>
            withdrawableVersions.includes(proof.version) && <WithdrawProof jobId={id} {...proof} />
          }
        />
      </div>
    </li>
  );
}
