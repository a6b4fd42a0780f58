import { Link2OffIcon } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";

export default function ShareNotFound(): ReactElement {
  return (
    <MessageView
      icon={<Link2OffIcon />}
      title="This Link Is Off"
      actions={
        <ButtonLink href="/" variant="secondary">
          Restore a Photo of Your Own
        </ButtonLink>
      }
    >
      It was turned off, or was not copied whole. Please ask the person who sent it for a new one.
    </MessageView>
  );
}
