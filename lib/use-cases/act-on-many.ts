import { isShopError, ShopError } from "@/lib/domain/errors";
import type { ManyOutcome } from "@/lib/domain/replies/many";
import { logError } from "@/lib/runtime/log";

const OUR_FAULT = "Something went wrong on our side. Please try again.";

/** Does to each photo in turn what its own route would. One that fails does not stop the others. */
export async function actOnMany(
  ids: string[],
  act: (id: string) => Promise<unknown>,
): Promise<ManyOutcome> {
  const outcome: ManyOutcome = { done: [], refused: [] };
  for (const id of ids) {
    try {
      await act(id);
      outcome.done.push(id);
    } catch (error) {
      const { code, message, status } = isShopError(error)
        ? error
        : new ShopError("server_error", OUR_FAULT);
      if (status >= 500) logError("An action on one of many photos failed", error, { id });
      outcome.refused.push({ id, code, message });
    }
  }
  return outcome;
}
