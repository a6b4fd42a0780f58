import { LoaderCircleIcon, SparklesIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";
import { useCart } from "@/lib/client/cart/cart-queries";

export function PreviewRenewing({ message }: { message: string }): ReactElement {
  return (
    <div role="status">
      <MessageView
        isSection
        icon={<LoaderCircleIcon className="animate-spin" />}
        title="A New Preview Is on Its Way"
      >
        <span className="wrap-anywhere">{message}</span>
      </MessageView>
    </div>
  );
}

export function PreviewRenewed({ message }: { message: string }): ReactElement {
  const items = useCart().data?.items ?? [];
  const actions = (
    <>
      {items.length === 1 ? (
        <ButtonLink href={`/results/${items[0].restorationId}`}>See the New Preview</ButtonLink>
      ) : (
        <ButtonLink href="/history">See My Photos</ButtonLink>
      )}
      <Button variant="secondary" onClick={() => location.reload()}>
        Continue to Payment
      </Button>
    </>
  );
  return (
    <MessageView
      isSection
      icon={<SparklesIcon />}
      title="Please Take Another Look"
      actions={actions}
    >
      <span className="wrap-anywhere">{message}</span>
    </MessageView>
  );
}
