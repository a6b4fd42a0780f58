"use client";

import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorView } from "@/components/ui/page-states";

export default function ErrorPage(): ReactElement {
  return (
    <ErrorView
      title="Something Went Wrong"
      actions={
        <>
          <Button onClick={() => location.reload()}>Try Again</Button>
          <ButtonLink href="/support" variant="secondary">
            Contact Support
          </ButtonLink>
        </>
      }
    >
      An unexpected error occurred. Your photos and orders are safe.
    </ErrorView>
  );
}
