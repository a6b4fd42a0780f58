import { useState } from "react";
import { removeFromCart, sendUntilAnswered, useCartChange } from "@/lib/client/cart-queries";
import type { Cart, CartItem, PrintCartItem } from "@/lib/domain/replies/cart";

export type CartLine = CartItem | PrintCartItem;

export interface CartRow {
  line: CartLine;
  isRemoved: boolean;
}

/** A row that has been removed at some time, and keeps its place whatever the server lists. */
interface HeldRow extends CartRow {
  position: number;
}

export function isPrint(line: CartLine): line is PrintCartItem {
  return "productSku" in line;
}

function arrange({ items, printItems }: Cart, held: HeldRow[]): CartRow[] {
  const lines = [...items, ...printItems];
  const rows: CartRow[] = lines
    .filter(({ id }) => !held.some(({ line }) => line.id === id))
    .map((line) => ({ line, isRemoved: false }));
  for (const { line, isRemoved, position } of [...held].sort((a, b) => a.position - b.position))
    rows.splice(position, 0, { line: lines.find(({ id }) => id === line.id) ?? line, isRemoved });
  return rows;
}

interface CartRows {
  rows: CartRow[];
  remove(line: CartLine): void;
  clear(): void;
  putBack(lines: CartLine[]): void;
}

/** A removed line stays where it was, so that no other slides under a second tap. */
export function useCartRows(cart: Cart, onError: (error: Error | null) => void): CartRows {
  const [held, setHeld] = useState<HeldRow[]>([]);
  const rows = arrange(cart, held);

  function mark(lines: CartLine[], isRemoved: boolean): void {
    const marked = rows
      .map(({ line }, position) => ({ line, position, isRemoved }))
      .filter(({ line }) => lines.some(({ id }) => id === line.id));
    setHeld((current) => [
      ...current.filter(({ line }) => !lines.some(({ id }) => id === line.id)),
      ...marked,
    ]);
  }

  const change = useCartChange((send: () => Promise<void>) => send());
  function move(lines: CartLine[], isRemoved: boolean, send: () => Promise<void>): void {
    onError(null);
    mark(lines, isRemoved);
    change.mutateAsync(send).catch((error: Error) => {
      mark(lines, !isRemoved);
      onError(error);
    });
  }

  /** The prints of an unpaid photo leave and return with it, and none returns without it. */
  function withDependents(line: CartLine, isRemoved: boolean): CartLine[] {
    const isTied = (other: CartLine): boolean =>
      other.restorationId === line.restorationId &&
      (isPrint(line) ? isRemoved && !isPrint(other) : isPrint(other));
    const tied = rows.filter((row) => row.isRemoved === isRemoved && isTied(row.line));
    return [line, ...tied.map((row) => row.line)];
  }

  return {
    rows,
    remove: (line) =>
      move(withDependents(line, false), true, () =>
        removeFromCart(isPrint(line) ? "print" : "item", line.id),
      ),
    clear() {
      const lines = rows.filter(({ isRemoved }) => !isRemoved).map(({ line }) => line);
      move(lines, true, () => sendUntilAnswered("DELETE /cart"));
    },
    putBack(chosen) {
      const lines = [...new Set(chosen.flatMap((line) => withDependents(line, true)))];
      const ids = lines.map(({ id }) => id);
      move(lines, false, () => sendUntilAnswered("POST /cart/put-back", { body: { ids } }));
    },
  };
}
