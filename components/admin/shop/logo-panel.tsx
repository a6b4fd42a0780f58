"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/parts/action-button";
import { Panel } from "@/components/admin/parts/panel";
import { PictureField } from "@/components/ui/picture-field";
import { api } from "@/lib/client/api/api";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { DECODE_TIMEOUT, sendFile } from "@/lib/client/api/send-file";
import { toast } from "@/lib/client/ui/toast";
import type { ShopProfile } from "@/lib/domain/replies/shop";
import { shopPictureUrl } from "@/lib/domain/shop/shop";

export function LogoPanel({ logo }: Pick<ShopProfile, "logo">): ReactElement {
  const call = useOfficeCall();
  const router = useRouter();
  const upload = useMutation({
    async mutationFn(file: File) {
      const uploadId = await sendFile(file);
      await call("PUT /admin/shop/logo", { body: { uploadId }, timeout: DECODE_TIMEOUT });
    },
    onSuccess() {
      router.refresh();
      toast.success("Your logo is in place.");
    },
  });
  const remove = logo && (
    <ActionButton
      act={() => api("DELETE /admin/shop/logo").then(router.refresh)}
      doneMessage="The logo is removed."
    >
      Remove Logo
    </ActionButton>
  );

  return (
    <Panel title="Logo" action={remove}>
      {logo && (
        <img src={shopPictureUrl(logo.id, "logo.png")} alt="Your logo" className="max-h-24" />
      )}
      <PictureField
        label="Upload a logo"
        hint={
          upload.isPending
            ? "Sending..."
            : "A PNG or JPEG. It stands on white beside the shop's name, and in the browser's tab."
        }
        error={upload.error?.message}
        disabled={upload.isPending}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) upload.mutate(file);
          target.value = "";
        }}
      />
    </Panel>
  );
}
