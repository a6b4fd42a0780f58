"use client";

import { type ReactElement, useState } from "react";
import { ManyDialog, type ManyProps, NO_FIELDS } from "@/components/selection/many-dialog";
import { SelectionBar } from "@/components/selection/selection-bar";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api/api";
import type { PhotoSelection } from "@/lib/client/selection/photo-selection";
import { countOf } from "@/lib/domain/plural";
import type { Restoration } from "@/lib/domain/replies/photos";
import { photoStatusSchema } from "@/lib/domain/schemas/admin";
import { withGoneAsDone } from "@/lib/domain/selection/selection";
import { StatusFields } from "./status-dialog";

const counted = ({ photos }: ManyProps): string => countOf(photos.length, "Restoration");

function RetryMany(props: ManyProps): ReactElement {
  return (
    <ManyDialog
      {...props}
      title={`Retry ${counted(props)}`}
      submitLabel="Retry"
      doneWord="queued again"
      schema={NO_FIELDS}
      prepare={() =>
        ({ ids, timeout }) =>
          api("POST /admin/restorations/many/retry", { body: { ids }, timeout })
        }
    >
      {() => <p>Those that have failed go back to the engine or to the artists.</p>}
    </ManyDialog>
  );
}

function StatusOfMany(props: ManyProps): ReactElement {
  return (
    <ManyDialog
      {...props}
      title={`Update ${counted(props)}`}
      submitLabel="Update Status"
      doneWord="updated"
      schema={photoStatusSchema}
      defaultValues={{ status: props.photos[0].status, error: "" }}
      prepare={(change) =>
        ({ ids, timeout }) =>
          api("POST /admin/restorations/many/status", { body: { ids, ...change }, timeout })
        }
    >
      {(form) => <StatusFields field={form.field} photos={props.photos} />}
    </ManyDialog>
  );
}

function DeleteMany(props: ManyProps): ReactElement {
  const paidCount = props.photos.filter(({ isPaid }) => isPaid).length;
  const customers = new Set(props.photos.map(({ user }) => user.id));
  return (
    <ManyDialog
      {...props}
      title={`Delete ${counted(props)}?`}
      submitLabel={`Delete ${counted(props)}`}
      doneWord="deleted"
      isDanger
      schema={NO_FIELDS}
      prepare={() =>
        ({ ids, timeout }) =>
          api("POST /admin/restorations/many/delete", { body: { ids }, timeout }).then(
            withGoneAsDone,
          )
        }
    >
      {() => (
        <>
          <p>
            This removes all their files, and cannot be undone. They belong to{" "}
            {countOf(customers.size, "customer")}, and an email goes out for each photo.
            {paidCount === 0 && " None is paid for."}
          </p>
          {paidCount > 0 && (
            <Notice tone="warn">Paid for: {paidCount} of them. This refunds nobody.</Notice>
          )}
        </>
      )}
    </ManyDialog>
  );
}

const DIALOGS = { retry: RetryMany, status: StatusOfMany, delete: DeleteMany };
type Action = keyof typeof DIALOGS;

interface ManyRestorationsProps {
  selection: PhotoSelection;
  selected: Restoration[];
}

export function ManyRestorations({ selection, selected }: ManyRestorationsProps): ReactElement {
  const [opened, setOpened] = useState<{ action: Action; photos: Restoration[] }>();
  const open = (action: Action) => () => setOpened({ action, photos: selected });
  const Dialog = opened && DIALOGS[opened.action];
  return (
    <>
      {selected.length > 0 && (
        <SelectionBar selection={selection}>
          <Button variant="secondary" onClick={open("delete")}>
            Delete
          </Button>
          <Button variant="secondary" onClick={open("status")}>
            Status
          </Button>
          {selected.some(({ status }) => status === "error") && (
            <Button onClick={open("retry")}>Retry</Button>
          )}
        </SelectionBar>
      )}
      {Dialog && (
        <Dialog
          photos={opened.photos}
          onDone={(ids) => selection.change(ids, false)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
