"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Button, type ButtonProps } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Outcome } from "@/components/ui/outcome";
import { api } from "@/lib/client/api/api";
import { useShop } from "@/lib/client/ui/shop-context";

export function MailLinkButton({
  readEmail,
  next,
  variant,
}: Pick<ButtonProps, "variant"> & {
  readEmail(): string;
  next: string;
}): ReactElement {
  const { hasOutbox } = useShop();
  const sending = useMutation({
    async mutationFn() {
      const email = readEmail();
      if (!email) throw new Error("Please type your email address above first.");
      await api("POST /auth/sign-in-link", { body: { email, next } });
      return email;
    },
  });
  return (
    <div className="flex flex-col gap-2">
      <Button variant={variant} runs={sending}>
        {sending.isSuccess ? "Send the Link Again" : "Email Me a Sign-in Link"}
      </Button>
      {sending.isSuccess && (
        <Outcome>
          <p>
            Look for our mail to <strong className="wrap-anywhere">{sending.data}</strong>, and open
            its link within an hour. Only an address with an account gets one.
          </p>
          {hasOutbox && (
            <p>In local mode, the link is printed in the console where the shop runs.</p>
          )}
        </Outcome>
      )}
      {sending.error && <Notice tone="bad">{sending.error.message}</Notice>}
    </div>
  );
}
