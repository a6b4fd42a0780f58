"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { TextAreaField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Modal } from "@/components/ui/modal";
import { api } from "@/lib/client/api/api";
import { CART_KEY } from "@/lib/client/cart/cart-queries";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import { toast } from "@/lib/client/ui/toast";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { changeRequestSchema } from "@/lib/domain/schemas/artist";
import { MAX_NOTE_LENGTH } from "@/lib/domain/photos/uploads";

export function ChangesDialog({ id, onClose }: { id: string; onClose(): void }): ReactElement {
  const router = useRouter();
  const queryClient = useQueryClient();
  const form = useApiForm({
    schema: changeRequestSchema,
    async submit(request) {
      await api("POST /photos/proofs/{id}/changes", { id, body: request });
      toast.success("Your changes have gone to the artist.");
      // The processing screen would take the old, completed state for news and send them back.
      await queryClient.invalidateQueries({ queryKey: PHOTOS_KEY });
      void queryClient.invalidateQueries({ queryKey: CART_KEY });
      router.replace(`/processing/${id}`);
    },
    failure: "Failed to send your changes",
  });
  return (
    <Modal title="Ask for Changes" onClose={onClose}>
      <Form form={form} submitLabel="Send to the Artist">
        <TextAreaField
          label="What should be different?"
          hint="Say where in the picture, and how it should look. A new proof takes up to 48 hours and costs nothing."
          maxLength={MAX_NOTE_LENGTH}
          {...form.field("message")}
        />
      </Form>
    </Modal>
  );
}
