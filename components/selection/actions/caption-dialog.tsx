import type { ReactElement } from "react";
import { CaptionFields } from "@/components/albums/caption-fields";
import { api } from "@/lib/client/api/api";
import { countOf } from "@/lib/domain/plural";
import { captionFormSchema } from "@/lib/domain/schemas/albums";
import { ManyDialog, type ManyProps } from "../many-dialog";

export function CaptionDialog(props: ManyProps): ReactElement {
  return (
    <ManyDialog
      {...props}
      title={`Caption ${countOf(props.photos.length, "Photo")}`}
      submitLabel="Save Details"
      doneWord="captioned"
      schema={captionFormSchema}
      prepare={(caption) =>
        ({ ids, timeout }) =>
          api("POST /photos/many/caption", { body: { ids, caption }, timeout })
        }
    >
      {(form) => (
        <>
          <p>
            Fill in only what they share. People are added to those named already, any other field
            replaces what was there, and an empty one changes nothing.
          </p>
          <CaptionFields field={form.field} />
        </>
      )}
    </ManyDialog>
  );
}
