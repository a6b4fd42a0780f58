import { expect, onTestFinished, test, vi } from "vitest";
import { MINUTE } from "@/lib/domain/time";
import { inHeavyTurn, isNoTurnYet } from "./heavy-turn";

test("on Inngest a step gives its request back rather than wait until it times out", async () => {
  vi.stubEnv("INNGEST_EVENT_KEY", "key").stubEnv("INNGEST_SIGNING_KEY", "key").useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const slowWork = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 4 * MINUTE, "done")));

  const first = inHeavyTurn(slowWork);
  const second = inHeavyTurn(slowWork).catch(isNoTurnYet);
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(await second).toBe(true);
  await vi.runAllTimersAsync();
  expect(await first).toBe("done");
  expect(slowWork).toHaveBeenCalledOnce();
  expect(await inHeavyTurn(async () => "its turn")).toBe("its turn");
});
