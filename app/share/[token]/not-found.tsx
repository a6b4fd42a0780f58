import { Link2OffIcon } from "lucide-react";
import type { ReactElement } from "react";
import { MessageView } from "@/components/ui/page-states";

export default function ShareNotFound(): ReactElement {
  return (
    <MessageView icon={<Link2OffIcon />} title="This Link Is Off">
      It was turned off, or was not copied whole. Please ask the person who sent it for a new one.
    </MessageView>
  );
}
