"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { EmailField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, Modal } from "@/components/ui/modal";
import { api, hasCode } from "@/lib/client/api/api";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { CHECKOUT_KEY } from "@/lib/client/cart/order-queries";
import { useUser } from "@/lib/client/ui/shop-context";
import { toast } from "@/lib/client/ui/toast";
import { addressSchema } from "@/lib/domain/schemas/account";

function explainTaken(error: unknown): never {
  if (!hasCode(error, "email_taken")) throw error;
  throw new Error(
    "That address has another account here, and we cannot join the two. Please give a different address. Your photos stay in this browser meanwhile.",
  );
}

export function CorrectAddressModal({ onClose }: { onClose(): void }): ReactElement {
  const router = useRouter();
  const queryClient = useQueryClient();
  const form = useApiForm({
    schema: addressSchema,
    defaultValues: { email: useUser().email },
    async submit(address) {
      await api("PUT /auth/email", { body: address }).catch(explainTaken);
      toast.success(`Your address is now ${address.email}.`);
      void queryClient.invalidateQueries({ queryKey: CHECKOUT_KEY });
      router.refresh();
      onClose();
    },
    failure: "Your address could not be saved",
  });
  return (
    <Modal title="Correct Your Email Address" onClose={onClose}>
      <p>Your photos stay with you, and we send any receipts again.</p>
      <Form form={form} submitLabel="Save Address" otherActions={<CancelButton />}>
        <EmailField {...form.field("email")} />
      </Form>
    </Modal>
  );
}
