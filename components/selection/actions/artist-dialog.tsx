import type { ReactElement } from "react";
import { TextAreaField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api/api";
import { usePrices } from "@/lib/client/cart/price-queries";
import { useAllowances } from "@/lib/client/photos/photo-queries";
import { formatCents } from "@/lib/domain/money/money";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import { MAX_NOTE_LENGTH } from "@/lib/domain/photos/uploads";
import { countOf } from "@/lib/domain/plural";
import { manyHandOffSchema } from "@/lib/domain/schemas/many";
import { ManyDialog, type ManyProps } from "../many-dialog";

const noteSchema = manyHandOffSchema.pick({ note: true });

export function ArtistDialog(props: ManyProps): ReactElement {
  const price = formatCents(usePrices().restorations.human);
  const room = useAllowances().data?.human;
  const count = props.photos.length;
  return (
    <ManyDialog
      {...props}
      title={`Hand ${countOf(count, "Photo")} to an Artist`}
      submitLabel="Send to an Artist"
      doneWord="handed to an artist"
      schema={noteSchema}
      prepare={({ note }) =>
        ({ ids, timeout }) =>
          api("POST /photos/many/artist", { body: { ids, note }, timeout })
        }
    >
      {(form) => (
        <>
          <p>
            An artist starts again from each original and sends a proof in{" "}
            {MODE_PLANS.human.processingTime}. Each costs {price} before any discount, and you pay
            only after you have seen it.
          </p>
          {room && room.remaining < count && (
            <Notice tone="warn">
              You can have {countOf(room.limit, "unpaid photo")} with our artists, which leaves room
              for {room.remaining}. The rest must wait.
            </Notice>
          )}
          <TextAreaField
            label="What should the artist look at?"
            hint={`Optional, up to ${MAX_NOTE_LENGTH} characters. It goes with every photo.`}
            {...form.field("note")}
          />
        </>
      )}
    </ManyDialog>
  );
}
