import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";

export function CancelButton({ onClick }: { onClick(): void }): ReactElement {
  return (
    <Button variant="secondary" onClick={onClick}>
      Cancel
    </Button>
  );
}
