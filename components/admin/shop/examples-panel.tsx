"use client";

import { type ReactElement, useState } from "react";
import { ActionButton } from "@/components/admin/parts/action-button";
import { Panel } from "@/components/admin/parts/panel";
import { comparisonOf } from "@/components/landing/pictures";
import { SideBySide } from "@/components/landing/side-by-side";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { PictureField } from "@/components/ui/picture-field";
import { api } from "@/lib/client/api/api";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { DECODE_TIMEOUT, sendFile } from "@/lib/client/api/send-file";
import { toast } from "@/lib/client/ui/toast";
import { useApiForm } from "@/lib/client/api/use-api-form";
import type { ShopProfile } from "@/lib/domain/replies/shop";
import { newExampleSchema } from "@/lib/domain/schemas/shop";
import { MAX_EXAMPLES } from "@/lib/domain/shop/shop";

function NewExampleForm({ onAdded }: { onAdded(): void }): ReactElement {
  const call = useOfficeCall();
  const [before, setBefore] = useState<File>();
  const [after, setAfter] = useState<File>();
  const form = useApiForm({
    schema: newExampleSchema.pick({ caption: true }),
    async submit({ caption }) {
      if (!before || !after) throw new Error("Please choose both pictures.");
      const beforeUploadId = await sendFile(before);
      const afterUploadId = await sendFile(after);
      await call("POST /admin/shop/examples", {
        body: { beforeUploadId, afterUploadId, caption },
        timeout: DECODE_TIMEOUT,
      });
      toast.success("The example is on your landing page.");
      onAdded();
    },
    failure: "The example could not be added",
  });
  return (
    <Form form={form} submitLabel="Add Example">
      <PictureField label="Before" onChoose={setBefore} />
      <PictureField label="After" onChoose={setAfter} />
      <TextField
        label="Caption"
        hint="Say what was done, and whether by the AI or an artist."
        {...form.field("caption")}
      />
    </Form>
  );
}

export function ExamplesPanel({ examples }: Pick<ShopProfile, "examples">): ReactElement {
  // Each one added here gives a fresh, empty form.
  const [added, setAdded] = useState(0);
  return (
    <Panel title="Before and After">
      <p className="text-muted">
        Up to {MAX_EXAMPLES}, for the landing page. The first also shows when someone shares a link
        to your shop. Anyone can see them, so use only photos that you may publish.
      </p>
      {examples.map((example) => (
        <div key={example.id} className="border-line space-y-2 border-b pb-4">
          <SideBySide {...comparisonOf(example)} />
          <ActionButton
            act={() => api("DELETE /admin/shop/examples/{id}", { id: example.id })}
            doneMessage="The example is removed."
          >
            Remove Example
          </ActionButton>
        </div>
      ))}
      {examples.length < MAX_EXAMPLES && (
        <NewExampleForm key={added} onAdded={() => setAdded(added + 1)} />
      )}
    </Panel>
  );
}
