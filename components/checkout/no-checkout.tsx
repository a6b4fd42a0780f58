import { CircleCheckIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorView, MessageView } from "@/components/ui/page-states";
import { hasCode } from "@/lib/client/api/api";
import { PreviewRenewed } from "./preview-renewal";

interface NoCheckoutProps {
  error: Error;
  onChangeCart(): void;
}

export function NoCheckout({ error, onChangeCart }: NoCheckoutProps): ReactElement {
  if (hasCode(error, "already_paid")) {
    return (
      <MessageView
        isSection
        icon={<CircleCheckIcon className="text-good" />}
        title="You Have Paid Already"
        actions={<ButtonLink href="/orders">See My Orders</ButtonLink>}
      >
        {error.message}
      </MessageView>
    );
  }

  if (hasCode(error, "preview_renewed")) return <PreviewRenewed message={error.message} />;

  const tryAgain = <Button onClick={() => location.reload()}>Try Again</Button>;
  if (hasCode(error, "undeliverable")) {
    const actions = (
      <>
        {tryAgain}
        <Button variant="secondary" onClick={onChangeCart}>
          Change My Cart
        </Button>
        <ButtonLink href="/support" variant="secondary">
          Write to Us
        </ButtonLink>
      </>
    );
    return (
      <ErrorView isSection title="We Cannot Take This Order Yet" actions={actions}>
        <p className="wrap-anywhere">{error.message}</p>
      </ErrorView>
    );
  }
  return (
    <ErrorView isSection title="Payment Error" actions={tryAgain}>
      <p>Failed to create checkout session</p>
      <p>{error.message}</p>
    </ErrorView>
  );
}
