import { ImageOffIcon } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";

/** The server does not say which it is, so that nobody can probe for others' photos. */
export function PhotoNotFound(): ReactElement {
  return (
    <MessageView
      icon={<ImageOffIcon />}
      title="Photo Not Found"
      actions={<ButtonLink href="/history">See My Photos</ButtonLink>}
    >
      <p role="status">
        This link is for a photo in another account, or for one that was deleted. If it is yours,
        please sign in with the account that you sent it from.
      </p>
    </MessageView>
  );
}
