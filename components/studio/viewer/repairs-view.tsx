"use client";

import type { ReactElement } from "react";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { repairsUrl } from "@/lib/client/studio/studio-queries";
import type { Restoration } from "@/lib/domain/replies/photos";
import { describeUntouched } from "@/lib/domain/studio/describe-edits";
import { Layer, ZoomFrame } from "./zoom-frame";

export function RepairsView({ photo }: { photo: Restoration }): ReactElement {
  return (
    <>
      {photo.report && <p className="text-lg">{describeUntouched(photo.report.repair.share)}</p>}
      <ZoomFrame
        label="Repairs on the original"
        hint="Pink marks what we repainted. In the Repaired version, everything else is exactly your original."
        size={photo}
      >
        {(viewport) => (
          <Layer viewport={viewport}>
            <img src={originalUrl(photo.id, { size: "web" })} alt="Original photo" />
            <img
              src={repairsUrl(photo)}
              alt="The repaired places, in pink"
              className="opacity-75"
            />
          </Layer>
        )}
      </ZoomFrame>
    </>
  );
}
