import type { ReactElement } from "react";
import { api } from "@/lib/client/api/api";
import { countOf } from "@/lib/domain/plural";
import { ManyDialog, type ManyProps, NO_FIELDS } from "../many-dialog";

export function RetryDialog(props: ManyProps): ReactElement {
  return (
    <ManyDialog
      {...props}
      title={`Try ${countOf(props.photos.length, "Photo")} Again`}
      submitLabel="Try Again"
      doneWord="started again"
      schema={NO_FIELDS}
      prepare={() =>
        ({ ids, timeout }) =>
          api("POST /photos/many/retry", { body: { ids }, timeout })
        }
    >
      {() => <p>We start again from your upload. There is nothing to pay for trying.</p>}
    </ManyDialog>
  );
}
