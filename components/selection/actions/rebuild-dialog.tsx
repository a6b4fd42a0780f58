import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";
import { QueryView } from "@/components/ui/query-view";
import { api } from "@/lib/client/api/api";
import { useRebuildTerms } from "@/lib/client/selection/many-queries";
import { countOf } from "@/lib/domain/plural";
import type { RebuildTerms } from "@/lib/domain/replies/many";
import { ManyDialog, type ManyProps, NO_FIELDS } from "../many-dialog";

function Terms({ terms, count }: { terms: RebuildTerms; count: number }): ReactElement {
  if (!terms) return <p>This shop cannot rebuild photos just now.</p>;
  const { provider, remaining } = terms;
  return (
    <>
      <p>
        We send a copy of each photo to {provider}, which redraws it. We put the real faces back,
        and your other versions stay as they are.
      </p>
      {remaining < count && (
        <Notice tone="warn">
          {remaining === 0
            ? "Today's rebuilds are used up. Please try again tomorrow."
            : `There is room for ${countOf(remaining, "more rebuild")} today, so the rest must wait for tomorrow.`}
        </Notice>
      )}
    </>
  );
}

export function RebuildDialog(props: ManyProps): ReactElement {
  const terms = useRebuildTerms();
  const count = props.photos.length;
  return (
    <ManyDialog
      {...props}
      title={`Rebuild ${countOf(count, "Photo")}`}
      submitLabel="Rebuild, Free"
      doneWord="sent to be rebuilt"
      schema={NO_FIELDS}
      prepare={() => {
        if (terms.data === undefined) throw new Error("Please wait to see where your photos go.");
        return ({ ids, timeout }) => api("POST /photos/many/rebuild", { body: { ids }, timeout });
      }}
    >
      {() => (
        <QueryView query={terms} errorTitle="We Could Not Load This">
          {(loaded) => <Terms terms={loaded} count={count} />}
        </QueryView>
      )}
    </ManyDialog>
  );
}
