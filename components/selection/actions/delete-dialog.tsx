import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";
import { QueryView } from "@/components/ui/query-view";
import { api } from "@/lib/client/api/api";
import { useOwnPhotos } from "@/lib/client/selection/many-queries";
import { idsOf } from "@/lib/domain/lists";
import { countOf } from "@/lib/domain/plural";
import type { HistoryPhoto } from "@/lib/domain/replies/photos";
import { withGoneAsDone } from "@/lib/domain/selection/selection";
import { ManyDialog, type ManyProps, NO_FIELDS } from "../many-dialog";

function Losses({ photos }: { photos: HistoryPhoto[] }): ReactElement {
  const paid = photos.filter(({ isPaid }) => isPaid);
  const shared = photos.filter(({ sharing }) => sharing.hasLink || sharing.albums.length > 0);
  return (
    <>
      <p>
        This removes what you have selected, with every restored version, for good.
        {photos.some(({ aiPhoto }) => aiPhoto) && " Of an artist's work, the AI version stays."}
        {paid.length === 0 && " You have paid for none of them."}
      </p>
      {paid.length > 0 && (
        <Notice tone="warn">
          You have paid for {paid.length} of them. Download first what you want to keep.
          {shared.length > 0 &&
            ` You have shared ${shared.length}, which your family will no longer see.`}
        </Notice>
      )}
    </>
  );
}

export function DeleteDialog(props: ManyProps): ReactElement {
  // Read again, since she may have paid in another window.
  const latest = useOwnPhotos(idsOf(props.photos));
  const title = `Delete ${countOf(props.photos.length, "Photo")}`;
  return (
    <ManyDialog
      {...props}
      title={`${title}?`}
      submitLabel={title}
      doneWord="deleted"
      isDanger
      schema={NO_FIELDS}
      prepare={() => {
        if (!latest.data) throw new Error("Please wait to see which of them you have paid for.");
        return ({ ids, timeout }) =>
          api("POST /photos/many/delete", { body: { ids }, timeout }).then(withGoneAsDone);
      }}
    >
      {() => (
        <QueryView query={latest} errorTitle="We Could Not Check These Photos">
          {(photos) => <Losses photos={photos} />}
        </QueryView>
      )}
    </ManyDialog>
  );
}
