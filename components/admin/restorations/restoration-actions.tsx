"use client";

import { EyeIcon, PencilIcon, Trash2Icon, UploadIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Facts } from "@/components/admin/parts/panel";
import { Button } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import type { AdminRestoration } from "@/lib/domain/replies/admin-records";
import { RestorationDialog } from "./restoration-dialog";
import { StatusDialog } from "./status-dialog";
import { UploadResultDialog } from "./upload-result-dialog";

type OpenDialog = "view" | "status" | "upload" | "delete";

function IconButton({
  label,
  ...button
}: {
  label: string;
  onClick(): void;
  children: ReactNode;
}): ReactElement {
  return (
    <Button
      variant="quiet"
      size="icon"
      className="size-9 text-base"
      aria-label={label}
      title={label}
      {...button}
    />
  );
}

export function RestorationActions({ photo }: { photo: AdminRestoration }): ReactElement {
  const call = useOfficeCall();
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const close = (): void => setDialog(null);

  return (
    <div className="flex items-center lg:max-xl:w-18 lg:max-xl:flex-wrap">
      <IconButton label="View" onClick={() => setDialog("view")}>
        <EyeIcon />
      </IconButton>
      <IconButton label="Update Status" onClick={() => setDialog("status")}>
        <PencilIcon />
      </IconButton>
      {photo.mode === "human" && photo.status !== "completed" && (
        <IconButton label="Upload Human Result" onClick={() => setDialog("upload")}>
          <UploadIcon />
        </IconButton>
      )}
      <IconButton label="Delete" onClick={() => setDialog("delete")}>
        <Trash2Icon className="text-bad" />
      </IconButton>

      {dialog === "view" && <RestorationDialog photo={photo} onClose={close} />}
      {dialog === "status" && <StatusDialog photo={photo} onClose={close} />}
      {dialog === "upload" && (
        <UploadResultDialog
          target={{ endpoint: "POST /admin/restorations/{id}/upload-human-result", id: photo.id }}
          photoUrl={originalUrl(photo.id, { size: "thumb" })}
          onClose={close}
        >
          <Facts
            facts={{
              Job: jobNumber(photo.id),
              Photo: photo.originalFileName,
              Note: photo.restorationNote,
            }}
          />
        </UploadResultDialog>
      )}
      {dialog === "delete" && (
        <ConfirmModal
          title="Delete Restoration"
          confirmLabel="Delete"
          onConfirm={() => call("DELETE /admin/restorations/{id}", { id: photo.id })}
          onClose={close}
        >
          Delete &quot;{photo.originalFileName}&quot; and all its files? This cannot be undone, and
          the customer is told by email.
          {photo.isPaid && " The customer has paid for it, and is not refunded by this."}
        </ConfirmModal>
      )}
    </div>
  );
}
