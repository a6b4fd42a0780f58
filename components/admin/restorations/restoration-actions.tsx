"use client";

import { EyeIcon, PencilIcon, Trash2Icon, UploadIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Facts } from "@/components/admin/parts/panel";
import { type ButtonProps, IconButton } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import type { AdminRestoration } from "@/lib/domain/replies/admin-records";
import { RestorationDialog } from "./restoration-dialog";
import { StatusDialog } from "./status-dialog";
import { UploadResultDialog } from "./upload-result-dialog";

type OpenDialog = "view" | "status" | "upload" | "delete";

function RowButton(button: ButtonProps & { label: string }): ReactElement {
  return <IconButton className="size-9 text-base" title={button.label} {...button} />;
}

export function RestorationActions({ photo }: { photo: AdminRestoration }): ReactElement {
  const call = useOfficeCall();
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const close = (): void => setDialog(null);

  return (
    <div className="flex items-center lg:max-xl:w-18 lg:max-xl:flex-wrap">
      <RowButton label="View" onClick={() => setDialog("view")}>
        <EyeIcon />
      </RowButton>
      <RowButton label="Update Status" onClick={() => setDialog("status")}>
        <PencilIcon />
      </RowButton>
      {photo.mode === "human" && photo.status !== "completed" && (
        <RowButton label="Upload Human Result" onClick={() => setDialog("upload")}>
          <UploadIcon />
        </RowButton>
      )}
      <RowButton label="Delete" onClick={() => setDialog("delete")}>
        <Trash2Icon className="text-bad" />
      </RowButton>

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
