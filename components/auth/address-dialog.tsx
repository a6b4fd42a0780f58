"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useState, useTransition } from "react";
import { EmailField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { type Closable, Modal } from "@/components/ui/modal";
import { type Errand, wayOnFor } from "@/lib/client/account/way-on";
import { api, hasCode } from "@/lib/client/api/api";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { ACCOUNT_REASONS, type AccountReason } from "@/lib/domain/users/guests";
import { WelcomeBack } from "./welcome-back";

interface AddressFormProps {
  reason: AccountReason;
  /** What she typed before, when she comes back to change it. */
  typed: string;
  onTaken(email: string): void;
}

function AddressForm({ reason, typed, onTaken }: AddressFormProps): ReactElement {
  const router = useRouter();
  const [isRefreshing, startRefresh] = useTransition();
  const form = useApiForm({
    schema: async () => (await import("@/lib/domain/schemas/account")).addressSchema,
    defaultValues: { email: typed },
    async submit({ email }) {
      try {
        await api("PUT /auth/email", { body: { email } });
        // Once the page knows that she is no guest, the gate closes this and goes on.
        startRefresh(() => router.refresh());
      } catch (error) {
        if (!hasCode(error, "email_taken")) throw error;
        onTaken(email);
      }
    },
    failure: "Your address could not be saved",
  });
  return (
    <>
      <p>{ACCOUNT_REASONS[reason]}</p>
      <Form
        form={{ ...form, isSubmitting: form.isSubmitting || isRefreshing }}
        submitLabel="Continue"
      >
        <EmailField autoFocus enterKeyHint="go" {...form.field("email")} />
      </Form>
      <p className="text-muted text-sm">
        We keep your photos in a free account, with no password to remember. By continuing you agree
        to our{" "}
        <a href="/terms" target="_blank" className="link">
          terms
        </a>{" "}
        and{" "}
        <a href="/privacy" target="_blank" className="link">
          privacy policy
        </a>
        .
      </p>
    </>
  );
}

export function AddressDialog({ errand, onClose }: Closable<{ errand: Errand }>): ReactElement {
  const [{ email, isTaken }, setAddress] = useState({ email: "", isTaken: false });
  return (
    <Modal title={isTaken ? "Welcome Back" : "Your Email Address"} onClose={onClose} isSelfSaving>
      {isTaken ? (
        <WelcomeBack
          email={email}
          next={wayOnFor(errand)}
          onOtherAddress={() => setAddress({ email, isTaken: false })}
        />
      ) : (
        <AddressForm
          reason={errand.reason}
          typed={email}
          onTaken={(taken) => setAddress({ email: taken, isTaken: true })}
        />
      )}
    </Modal>
  );
}
