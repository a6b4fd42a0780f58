"use client";

import { CopyIcon } from "lucide-react";
import type { ReactElement } from "react";
import { optionNamesOf } from "@/components/results/option-names";
import { Button } from "@/components/ui/button";
import { Options, SelectField, TextField } from "@/components/ui/fields";
import { Modal, ModalActions } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { copyLink } from "@/lib/client/ui/copy-text";
import { useStudioChange } from "@/lib/client/studio/studio-queries";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { ShareLink } from "@/lib/domain/replies/studio";
import type { ResultOption } from "@/lib/domain/results/options";

interface ShareModalProps {
  photo: Restoration;
  share: ShareLink | null;
  /** The option on screen, which a new link shows. */
  option: ResultOption;
  onClose(): void;
}

export function ShareModal({ photo, share, option, onClose }: ShareModalProps): ReactElement {
  const save = useStudioChange("PUT /studio/{id}/share", photo.id);
  const revoke = useStudioChange("DELETE /studio/{id}/share", photo.id);
  const error = save.error ?? revoke.error;

  return (
    <Modal title="Share with Family" closesOnTapBeside onClose={onClose}>
      <p>
        Anyone with the link can see this photo before and after, without an account. Search engines
        are told not to list it, and you can turn it off at any time.
      </p>
      {share && (
        <TextField
          label="Link"
          readOnly
          value={share.url}
          onFocus={(event) => event.target.select()}
        />
      )}
      {share && photo.mode === "ai" && (
        <SelectField
          label="Version to show"
          value={(save.isPending && save.variables.option) || share.option}
          onChange={(event) => save.mutate({ option: event.target.value as ResultOption })}
        >
          <Options choices={optionNamesOf(photo)} />
        </SelectField>
      )}
      {!share && revoke.isSuccess && (
        <Notice tone="good">The link is off. A new one will have a different address.</Notice>
      )}
      {error && <Notice tone="bad">{error.message}</Notice>}
      <ModalActions>
        {share && (
          <Button variant="secondary" runs={revoke}>
            Turn Off Link
          </Button>
        )}
        {share ? (
          <Button onClick={() => copyLink(share.url)}>
            <CopyIcon /> Copy Link
          </Button>
        ) : (
          <Button isBusy={save.isPending} onClick={() => save.mutate({ option })}>
            Create Link
          </Button>
        )}
      </ModalActions>
    </Modal>
  );
}
