"use client";

import { type ReactElement, useState } from "react";
import { type Closable, Modal } from "@/components/ui/modal";
import { Loading } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { changePhoto, type SelectedPhoto } from "@/lib/client/upload/tray-store";
import { useInspection } from "@/lib/client/upload/use-inspection";
import { PrepareEditor } from "./prepare-editor";

export function PrepareModal({ photo, onClose }: Closable<{ photo: SelectedPhoto }>): ReactElement {
  const { query, progress } = useInspection(photo);
  const [isEdited, setIsEdited] = useState(false);
  return (
    <Modal
      title="Prepare Your Photo"
      className="max-w-5xl scroll-pb-20 gap-3"
      hasUnsavedWork={isEdited}
      onClose={onClose}
    >
      {query.isFetching ? (
        <Loading
          label={progress < 100 ? `Sending your photo... ${progress}%` : "Looking for its edges..."}
        />
      ) : (
        <QueryView query={query} errorTitle="We Could Not Open This Photo">
          {(inspection) => (
            <PrepareEditor
              inspection={inspection}
              earlier={photo.prepared}
              onEdit={() => setIsEdited(true)}
              onConfirm={(prepared) => {
                changePhoto(photo.id, { prepared });
                onClose();
              }}
            />
          )}
        </QueryView>
      )}
    </Modal>
  );
}
