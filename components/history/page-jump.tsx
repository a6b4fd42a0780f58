import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";

export function PageJump({
  total,
  onGo,
}: {
  total: number;
  onGo(page: number): void;
}): ReactElement {
  return (
    <form
      action={(fields) => onGo(Number(fields.get("page")))}
      className="flex items-center justify-center gap-2"
    >
      <label className="flex items-center gap-2">
        Go to page
        <input
          name="page"
          type="number"
          min={1}
          max={total}
          required
          className="border-edge min-h-10 w-20 rounded-xl border bg-white px-3"
        />
      </label>
      <SmallButton type="submit">Go</SmallButton>
    </form>
  );
}
