import { useState } from "react";
import { removeFromCart, sendUntilAnswered, useCartChange } from "@/lib/client/cart/cart-queries";
import type { Cart, CartItem, PrintCartItem } from "@/lib/domain/replies/cart";

export type CartLine = CartItem | PrintCartItem;

export interface CartRow {
  line: CartLine;
  isRemoved: boolean;
}

/** A row that has been removed at some time, and keeps its place. */
interface HeldRow extends CartRow {
  position: number;
  /** The ids of the lines that one tap moved along with it. */
  movedWith: string[];
}

export function isPrint(line: CartLine): line is PrintCartItem {
  return "productSku" in line;
}

/** Taps decide what is removed while they are being sent, and the server from then on. */
function arrange({ items, printItems }: Cart, held: HeldRow[], isSending: boolean): CartRow[] {
  const lines = [...items, ...printItems];
  const rows: CartRow[] = lines
    .filter(({ id }) => !held.some(({ line }) => line.id === id))
    .map((line) => ({ line, isRemoved: false }));
  for (const { line, isRemoved, position } of [...held].sort((a, b) => a.position - b.position)) {
    const listed = lines.find(({ id }) => id === line.id);
    if (isSending) rows.splice(position, 0, { line: listed ?? line, isRemoved });
    else if (listed || isRemoved)
      rows.splice(position, 0, { line: listed ?? line, isRemoved: !listed });
  }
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
  const change = useCartChange((send: () => Promise<void>) => send());
  const rows = arrange(cart, held, change.isPending);

  function mark(lines: CartLine[], isRemoved: boolean): void {
    const ids = lines.map(({ id }) => id);
    const marked = rows
      .map(({ line }, position) => ({ line, position, isRemoved, movedWith: ids }))
      .filter(({ line }) => ids.includes(line.id));
    setHeld((current) => [...current.filter(({ line }) => !ids.includes(line.id)), ...marked]);
  }

  function move(lines: CartLine[], isRemoved: boolean, send: () => Promise<void>): void {
    onError(null);
    mark(lines, isRemoved);
    change.mutateAsync(send).catch((error: Error) => {
      mark(lines, !isRemoved);
      onError(error);
    });
  }

  function othersOfPhoto({ id, restorationId }: CartLine, isRemoved: boolean): CartLine[] {
    return rows
      .filter((row) => row.isRemoved === isRemoved)
      .map(({ line }) => line)
      .filter((other) => other.restorationId === restorationId && other.id !== id);
  }

  /** The prints of an unpaid photo cannot be bought without it. */
  function leavingWith(line: CartLine): CartLine[] {
    return isPrint(line) ? [] : othersOfPhoto(line, false);
  }

  /** A print needs its photo. A photo brings only the prints that left with it. */
  function returningWith(line: CartLine): CartLine[] {
    const removed = othersOfPhoto(line, true);
    if (isPrint(line)) return removed.filter((other) => !isPrint(other));
    const leftWith = held.find((row) => row.line.id === line.id)?.movedWith ?? [];
    return removed.filter(({ id }) => leftWith.includes(id));
  }

  return {
    rows,
    remove: (line) =>
      move([line, ...leavingWith(line)], true, () =>
        removeFromCart(isPrint(line) ? "print" : "item", line.id),
      ),
    clear() {
      const lines = rows.filter(({ isRemoved }) => !isRemoved).map(({ line }) => line);
      move(lines, true, () => sendUntilAnswered("DELETE /cart"));
    },
    putBack(chosen) {
      const lines = [...new Set(chosen.flatMap((line) => [line, ...returningWith(line)]))];
      const ids = lines.map(({ id }) => id);
      move(lines, false, () => sendUntilAnswered("POST /cart/put-back", { body: { ids } }));
    },
  };
}
