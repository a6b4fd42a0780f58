"use client";

import type { ReactElement } from "react";
import { QuestionList } from "@/components/artist/question-list";
import { Moment } from "@/components/admin/parts/cells";
import { Facts } from "@/components/admin/parts/panel";
import { ProofsOf } from "@/components/artist/proof-list";
import { WithdrawProof } from "@/components/artist/withdraw-proof";
import { DownloadAnchor } from "@/components/ui/button";
import { type Closable, Modal, ModalActions } from "@/components/ui/modal";
import { Thumbnail } from "@/components/ui/thumbnail";
import { originalUrl, resultUrl } from "@/lib/client/api/picture-urls";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import type { AdminRestoration } from "@/lib/domain/replies/admin-records";
import { OPTION_DETAILS, optionsIn } from "@/lib/domain/results/options";
import { VerdictNotice } from "./verdict";

export function RestorationDialog({
  photo,
  onClose,
}: Closable<{ photo: AdminRestoration }>): ReactElement {
  const results = photo.version > 0 ? optionsIn(photo) : [];
  const pictures = [
    { name: "Original", url: originalUrl(photo.id, { size: "web" }) },
    ...results.map((option) => ({
      name: OPTION_DETAILS[option].name,
      url: resultUrl(photo, option, { size: "web" }),
    })),
  ];
  return (
    <Modal title={photo.originalFileName} className="max-w-3xl" closesOnTapBeside onClose={onClose}>
      <VerdictNotice photo={photo} />
      <div className="grid grid-cols-2 gap-3">
        {pictures.map(({ name, url }) => (
          <a key={name} href={url} target="_blank" className="link space-y-1 text-sm">
            <Thumbnail sources={[url]} alt="" className="aspect-4/3 w-full" />
            {name}
          </a>
        ))}
      </div>
      <Facts
        facts={{
          Customer: photo.user.email,
          Size: `${photo.width} × ${photo.height} pixels`,
          Note: photo.restorationNote,
          Error: photo.error,
          ...(photo.mode === "human" && {
            Job: jobNumber(photo.id),
            Artist: photo.artist,
            Due: photo.isAwaitingAnswer
              ? "Waits for the customer's answer"
              : photo.dueAt && <Moment at={photo.dueAt} />,
          }),
          ID: photo.id,
        }}
      />
      <QuestionList {...photo} />
      {photo.mode === "human" && photo.version > 0 && (
        <ProofsOf
          id={photo.id}
          actionOf={(proof) => <WithdrawProof jobId={photo.id} {...proof} />}
        />
      )}
      <ModalActions>
        <DownloadAnchor href={originalUrl(photo.id, { download: true })}>
          Download Original
        </DownloadAnchor>
      </ModalActions>
    </Modal>
  );
}
