import { Link2OffIcon } from "lucide-react";
import type { ReactElement } from "react";
import { StartLink } from "@/components/layout/start-link";
import { MessageView } from "@/components/ui/page-states";

export default function ShareNotFound(): ReactElement {
  return (
    <MessageView
      icon={<Link2OffIcon />}
      title="This Link Is Off"
      actions={<StartLink variant="secondary">Restore a Photo of Your Own</StartLink>}
    >
      It was turned off, or was not copied whole. Please ask the person who sent it for a new one.
    </MessageView>
  );
}
