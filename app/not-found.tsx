import { SearchXIcon } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { StartLink } from "@/components/layout/start-link";
import { ButtonLink } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";

export const metadata: Metadata = { title: "Page not found" };

export default function NotFound(): ReactElement {
  return (
    <MessageView
      icon={<SearchXIcon />}
      title="We Could Not Find That Page"
      actions={
        <>
          <StartLink>Back to the Start</StartLink>
          <ButtonLink href="/support" variant="secondary">
            Contact Support
          </ButtonLink>
        </>
      }
    >
      The link may be old or mistyped. Your photos are not affected.
    </MessageView>
  );
}
